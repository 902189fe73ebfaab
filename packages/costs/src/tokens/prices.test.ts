import { expect, test } from 'vitest'
import { deepSeekPricing, pricingOf } from './prices.ts'

const flash = { provider: 'deepseek-official', model: 'deepseek-v4-flash' }

test.each([
  ['a weekday, off-peak', '2026-12-30T00:59Z', 0.15],
  ['a weekday, at the peak', '2026-12-30T01:00Z', 0.3],
  ['between the two peaks', '2026-12-30T04:00Z', 0.15],
  ['a Sunday', '2026-12-27T02:00Z', 0.15],
  ['National Day', '2026-10-01T02:00Z', 0.15],
  ['a Saturday, while those still had peaks', '2026-08-22T02:00Z', 0.44],
  ['before there were peaks', '2026-08-10T02:00Z', 0.14],
  ['before any price that is known', '2026-01-10T02:00Z', undefined],
])('a request on %s has the price of its hour', (_when, time, uncached) => {
  expect(deepSeekPricing({ ...flash, at: Date.parse(time) }).uncached).toBe(uncached)
})

test("another provider or model has no price, and the user's own stand for all", () => {
  const at = Date.parse('2026-12-30T00:00Z')
  expect([
    deepSeekPricing({ ...flash, provider: 'openrouter', at }),
    deepSeekPricing({ ...flash, model: 'next', at }),
  ]).toEqual([{}, {}])
  expect(pricingOf({ inputPerMillion: 2 })({ ...flash, at })).toEqual({ cached: 2, uncached: 2, output: undefined })
})
