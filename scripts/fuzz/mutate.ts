import * as fc from 'fast-check'

type Slot = [parent: object, key: string]

/** `JSON.stringify` cannot write these, so `asJson` puts them in place of their names. */
const UNWRITABLE: Record<string, string> = {
  '<infinite>': '1e999',
  '<deep>': `${'{"a":'.repeat(150)}1${'}'.repeat(150)}`,
  '<too deep>': '['.repeat(20_000) + ']'.repeat(20_000),
}
const NUMBERS = [0, -1, 1.5, 1e12, 9e15, 1e308, -1e308]
/** No address and no path that exists, so that a call made of these reaches nothing. */
const STRINGS = ['', 'x', '__proto__', 'constructor', '\ud800', '\0', 'x'.repeat(5000), '1e308', 'null', '[null]']
const CONTAINERS: unknown[] = [[], [null], [[0, 1e12]], {}, { length: 1e9 }, { toString: 1 }]
export const odd: fc.Arbitrary<unknown> = fc.constantFrom<unknown>(null, true, ...NUMBERS, ...STRINGS, ...CONTAINERS)

export const asJson = (value: unknown): string =>
  (JSON.stringify(value) ?? '').replace(/"(<(?:infinite|deep|too deep)>)"/g, (_, name) => UNWRITABLE[name] ?? '')

export const jsonLines = (records: unknown[]): string => records.map((record) => `${asJson(record)}\n`).join('')

function slotsOf(value: unknown): Slot[] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, child]): Slot[] => [[value, key], ...slotsOf(child)])
}

const valueIn = ([parent, key]: Slot): unknown => Reflect.get(parent, key)
const put = ([parent, key]: Slot, value: unknown): unknown => Reflect.set(parent, key, structuredClone(value))
const isLink = ([, key]: Slot): boolean => /id$|seq$|_path$/i.test(key)
const isItem = ([parent]: Slot): boolean => Array.isArray(parent)

/** Changes one slot, given a second. */
interface Edit {
  among?(slot: Slot): boolean
  apply(slot: Slot, other: Slot): unknown
}

const replacing = (values: fc.Arbitrary<unknown>, among?: Edit['among']): fc.Arbitrary<Edit> =>
  values.map((value) => ({ among, apply: (slot) => put(slot, value) }))

const REARRANGING: Edit[] = [
  { apply: (slot) => put(slot, undefined) },
  { apply: (slot, other) => put(slot, valueIn(other)) },
  // Repeated ids, cycles of parents, and results of the wrong call.
  { among: isLink, apply: (slot, other) => put(slot, valueIn(other)) },
  { among: isItem, apply: ([list, at]) => Array.isArray(list) && list.splice(Number(at), 1) },
  { among: isItem, apply: ([list]) => Array.isArray(list) && list.reverse() },
  { among: isItem, apply: (slot) => Array.isArray(slot[0]) && slot[0].push(structuredClone(valueIn(slot))) },
]

const place = fc.noBias(fc.nat())
const edit = fc.oneof(
  replacing(odd),
  replacing(fc.constantFrom(...NUMBERS, '<infinite>'), (slot) => typeof valueIn(slot) === 'number'),
  replacing(fc.constantFrom(...STRINGS), (slot) => typeof valueIn(slot) === 'string'),
  replacing(fc.constantFrom(...Object.keys(UNWRITABLE))),
  { arbitrary: fc.constantFrom(...REARRANGING), weight: 4 },
)

/** The records with a few values, at any depth, replaced, deleted, moved or repeated. */
export function withOddValues(records: unknown[]): fc.Arbitrary<unknown[]> {
  return fc.array(fc.noBias(fc.tuple(edit, place, place)), { minLength: 1, maxLength: 8 }).map((edits) => {
    const copy: unknown[] = JSON.parse(JSON.stringify(records))
    const all = slotsOf(copy)
    for (const [{ among, apply }, ...places] of edits) {
      const slots = among ? all.filter(among) : all
      const [slot, other] = places.map((at) => slots[at % slots.length])
      if (slot && other) apply(slot, other)
    }
    return copy
  })
}

const FLOOD = { items: 20_000, bytes: 8 << 20 }

/** The records with a few neighbours in one list repeated under new ids, which shows work that grows faster than its input. */
export function withFlood(records: unknown[]): fc.Arbitrary<unknown[]> {
  return fc.tuple(place, fc.integer({ min: 1, max: 3 })).map(([at, length]) => {
    const copy: unknown[] = JSON.parse(JSON.stringify(records))
    const slots = slotsOf(copy).filter(isItem)
    const [list, key] = slots[at % slots.length] ?? []
    if (!Array.isArray(list)) return copy
    const rest = list.splice(Number(key))
    const text = JSON.stringify(rest.slice(0, length))
    for (let count = 0; count < Math.min(FLOOD.items / length, FLOOD.bytes / text.length); count++)
      list.push(...JSON.parse(text.replace(/(?<!session_?|trace_?)(id":"[^"]*)/gi, `$1${count}`)))
    list.push(...rest)
    return copy
  })
}

/** The bytes with a few changed, and perhaps cut short. The edges hold headers, so they get most of the changes. */
export function withOddBytes(bytes: Uint8Array): fc.Arbitrary<Uint8Array> {
  const last = bytes.length - 1
  const anywhere = fc.noBias(fc.nat(last))
  const edge = fc.noBias(fc.nat(Math.min(200, last)))
  const where = fc.oneof(
    anywhere,
    edge,
    edge.map((at) => last - at),
  )
  const edits = fc.array(fc.tuple(where, fc.nat(255)), { minLength: 1, maxLength: 4 })
  return fc.tuple(edits, fc.option(anywhere, { freq: 2 })).map(([changes, end]) => {
    const copy = Uint8Array.from(bytes)
    for (const [at, byte] of changes) copy[at] = byte
    return copy.subarray(0, end ?? undefined)
  })
}
