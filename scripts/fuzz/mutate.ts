import * as fc from 'fast-check'

/** No address and no path that exists, so that a call made of these reaches nothing. */
const SCALARS = [null, true, 0, -1, 1.5, 1e12, 1e308, '', 'x', '__proto__', '\ud800', '\0', 'x'.repeat(5000)]
const CONTAINERS: unknown[] = [[], [null], [[0, 1e12]], {}, { length: 1e9 }, { toString: 1 }]
export const odd: fc.Arbitrary<unknown> = fc.constantFrom<unknown>(...SCALARS, ...CONTAINERS)

function slotsOf(value: unknown): [parent: object, key: string][] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, child]): [object, string][] => [[value, key], ...slotsOf(child)])
}

/** The records with a few values, at any depth, replaced or deleted. */
export function withOddValues(records: unknown[]): fc.Arbitrary<unknown[]> {
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.option(odd, { nil: undefined }))
  return fc.array(edit, { minLength: 1, maxLength: 4 }).map((edits) => {
    const copy = structuredClone(records)
    const slots = slotsOf(copy)
    for (const [at, value] of edits) {
      const [parent = {}, key = ''] = slots[at % slots.length] ?? []
      Reflect.set(parent, key, structuredClone(value))
    }
    return copy
  })
}

/** The bytes with a few changed, and perhaps cut short. */
export function withOddBytes(bytes: Uint8Array): fc.Arbitrary<Uint8Array> {
  const place = fc.noBias(fc.nat(bytes.length - 1))
  const edits = fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 6 })
  return fc.tuple(edits, fc.option(place, { freq: 2 })).map(([changes, end]) => {
    const copy = Uint8Array.from(bytes)
    for (const [at, byte] of changes) copy[at] = byte
    return copy.subarray(0, end ?? undefined)
  })
}
