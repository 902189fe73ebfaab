/** Makes a JSON value smaller and leaves its shape alone. */

/** A list, text or object of which only `kept` of `total` items, characters or keys are there, starting at `from`. */
export interface Cut {
  /** A JSON Pointer into the whole answer. */
  path: string
  from: number
  kept: number
  total: number
}

/** By key: the lists whose end matters more than their start, and the fields that matter least. */
export interface Priorities {
  keepsEnd?: string[]
  minor?: string[]
}

/** A value as short as an id or a path is of no use in part. */
const SHORT = 300
const MINOR_WEIGHT = 0.3
/** With fewer whole items than this, a list gets part of the next. */
const FEW = 3

/** An answer has the value twice: as it is, and as text, in which its quotes are escaped again. */
export function costOf(value: unknown): number {
  const json = JSON.stringify(value) ?? ''
  return json.length + JSON.stringify(json).length
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const pointerTo = (path: string, key: string | number): string =>
  `${path}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`

export function startOf(text: string, budget: number): string {
  let length = Math.min(text.length, Math.max(0, budget >> 1))
  for (let cost; length && (cost = costOf(text.slice(0, length))) > budget;)
    length = Math.max(0, Math.floor((length * budget) / cost) - 1)
  return text.slice(
    0,
    length < text.length && !text.slice(length - 1, length).isWellFormed() && length ? length - 1 : length,
  )
}

export class Cutter {
  readonly cuts: Cut[] = []
  readonly #priorities: Priorities

  constructor(priorities: Priorities = {}) {
    this.#priorities = priorities
  }

  fit(value: unknown, budget: number, path = '', key = ''): unknown {
    if (Array.isArray(value)) return this.#fitList(value, budget, path, key)
    if (isRecord(value)) return costOf(value) <= budget ? value : this.#fitRecord(value, budget, path)
    if (typeof value !== 'string' || value.length <= SHORT / 2) return value
    const kept = startOf(value, Math.max(budget, SHORT))
    if (kept !== value) this.cuts.push({ path, from: 0, kept: kept.length, total: value.length })
    return kept
  }

  #fitList(list: unknown[], budget: number, path: string, key: string): unknown[] {
    const keepsEnd = this.#priorities.keepsEnd?.includes(key)
    const kept: unknown[] = []
    const mark = this.cuts.length
    for (let left = budget; kept.length < list.length;) {
      const at = keepsEnd ? list.length - 1 - kept.length : kept.length
      const fits = costOf(list[at]) <= left
      if (!fits && (kept.length >= FEW || left < 4 * SHORT)) break
      // Half is left for those that follow.
      const share = kept.length + 1 < Math.min(list.length, FEW) ? left / 2 : left
      const item = fits ? list[at] : this.fit(list[at], share, pointerTo(path, at))
      kept.push(item)
      left -= costOf(item)
    }
    const from = keepsEnd ? list.length - kept.length : 0
    if (kept.length < list.length) this.cuts.splice(mark, 0, { path, from, kept: kept.length, total: list.length })
    return keepsEnd ? kept.toReversed() : kept
  }

  /** Small fields stay whole, and the large ones share what is left. */
  #fitRecord(record: Record<string, unknown>, budget: number, path: string): Record<string, unknown> {
    const all = Object.entries(record).map(([key, value]) => {
      const weight = this.#priorities.minor?.includes(key) ? MINOR_WEIGHT : 1
      return { key, value, weight, cost: costOf(value) }
    })
    // A map by name, unlike a record of ours, can have more keys than there is room for.
    let room = Math.max(budget, 10 * SHORT)
    const fields = all.filter(({ key, cost }) => (room -= costOf(key) + Math.min(cost, SHORT)) >= 0)
    if (fields.length < all.length) this.cuts.push({ path, from: 0, kept: fields.length, total: all.length })
    let left = budget - costOf(fields.map(({ key }) => key))
    let weights = fields.reduce((sum, { weight }) => sum + weight, 0)
    for (const field of fields.toSorted((a, b) => a.cost / a.weight - b.cost / b.weight)) {
      const { key, value, weight, cost } = field
      const share = Math.max(SHORT, (left * weight) / weights)
      if (cost > share) field.value = this.fit(value, share, pointerTo(path, key), key)
      left -= cost > share ? costOf(field.value) : cost
      weights -= weight
    }
    return withTruePages(record, Object.fromEntries(fields.map(({ key, value }) => [key, value])))
  }
}

/** Whoever pages by `offset` and `returned` must not skip what was cut. */
function withTruePages(whole: Record<string, unknown>, part: Record<string, unknown>): Record<string, unknown> {
  for (const [key, list] of Object.entries(part)) {
    const before = whole[key]
    if (!Array.isArray(list) || !Array.isArray(before) || list.length === before.length) continue
    if (part.truncated === false) part.truncated = true
    for (const name of [`${key}Page`, 'page', 'window']) {
      const page = part[name]
      if (!isRecord(page) || page.returned !== before.length) continue
      const skipped = name === 'modelViewPage' && { offset: Number(page.offset) + before.length - list.length }
      part[name] = { ...page, returned: list.length, truncated: true, ...skipped }
    }
  }
  return part
}
