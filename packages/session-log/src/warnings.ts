import type { ReadWarning } from '@dsh-debugger/protocol/sessions'

/** One warning for each kind, with the first case spelled out and the rest counted. */
export class Warnings {
  readonly #byKind = new Map<ReadWarning['kind'], ReadWarning>()

  add(kind: ReadWarning['kind'], message: string): void {
    const known = this.#byKind.get(kind)
    if (known) known.count++
    else this.#byKind.set(kind, { kind, count: 1, message })
  }

  list(): ReadWarning[] {
    return [...this.#byKind.values()].map(({ kind, count, message }) => ({
      kind,
      count,
      message: count > 1 ? `${message} There are ${count - 1} more like it.` : message,
    }))
  }
}
