import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { smallestFailing, withNeeds } from './search.ts'

const range = (length: number) => Array.from({ length }, (_, index) => index)

async function search(count: number, causes: number[][]) {
  const tried = new Set()
  const fails = (subset: number[]) => causes.some((cause) => cause.every((item) => subset.includes(item)))
  const found = await smallestFailing(range(count), async (subset) => {
    tried.add(String(subset))
    return fails(subset)
  })
  return { found, fails, trials: tried.size }
}

test('one culprit among 32 takes 6 trials at most, wherever it is', async () => {
  for (const culprit of range(32)) {
    const { found, trials } = await search(32, [[culprit]])
    expect(found).toEqual([culprit])
    expect(trials).toBeLessThanOrEqual(6)
  }
})

test('whatever the causes, the answer fails and has no member to spare', async () => {
  const cases = fc
    .integer({ min: 1, max: 70 })
    .chain((count) =>
      fc.tuple(
        fc.constant(count),
        fc.array(fc.uniqueArray(fc.nat(count - 1), { maxLength: 4 }), { minLength: 1, maxLength: 3 }),
      ),
    )
  await fc.assert(
    fc.asyncProperty(cases, async ([count, causes]) => {
      const { found, fails, trials } = await search(count, causes)
      expect(fails(found)).toBe(true)
      for (const member of found) expect(fails(found.filter((item) => item !== member))).toBe(false)
      expect(trials).toBeLessThanOrEqual(Math.max(1, found.length) * (Math.ceil(Math.log2(count)) + 1))
    }),
    { seed: 5, numRuns: 500 },
  )
})

test('providers come before their users, and a circle ends', () => {
  const needs = { a: ['b'], b: ['c', 'a'], c: [], d: ['c'] }
  expect(withNeeds(['a', 'd'], (item) => needs[item])).toEqual(['c', 'b', 'a', 'd'])
})
