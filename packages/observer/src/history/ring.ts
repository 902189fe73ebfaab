/** The latest items, up to a fixed number. */
export class Ring<Item> {
  readonly #items: Item[] = []
  readonly #capacity: number
  #next = 0

  constructor(capacity: number) {
    if (!Number.isInteger(capacity) || capacity < 1) throw new RangeError('A capacity must be a positive integer.')
    this.#capacity = capacity
  }

  get size(): number {
    return this.#items.length
  }

  push(item: Item): void {
    this.#items[this.#next] = item
    this.#next = this.#next + 1 === this.#capacity ? 0 : this.#next + 1
  }

  oldestFirst(): Item[] {
    return [...this.#items.slice(this.#next), ...this.#items.slice(0, this.#next)]
  }

  newestFirst(): Item[] {
    return this.oldestFirst().reverse()
  }
}
