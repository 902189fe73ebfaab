import { expect, test } from 'vitest'
import { GrowthTrend } from './growth.ts'

test.each([
  ['keeps rising', [80, 100, 125, 150], [80, 150]],
  ['rises by little', [80, 85, 90, 95, 100], undefined],
  ['jumps once', [80, 81, 300, 301, 300, 302], undefined],
  ['is let go of again', [80, 100, 125, 150, 90], undefined],
  ['rises with small dips', [80, 110, 107, 140, 138, 170], [80, 170]],
])('a heap that %s', (_what, megabytes, expected) => {
  const trend = new GrowthTrend()
  for (const [at, size] of megabytes.entries()) trend.add({ at, bytes: size * 1e6 })
  const growth = trend.growth()
  expect(growth && [growth.from.bytes / 1e6, growth.to.bytes / 1e6]).toEqual(expected)
})
