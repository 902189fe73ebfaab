import { expect, test } from 'vitest'
import { ticksOf } from '../../kit/TimeAxis.tsx'
import { extentOf, isLate, lengthOf } from './timing.ts'

const returned = (returnedAt: number) => ({ returnedAt, settledAt: null, outcome: 'returned' })

test('a late next() is marked, and widens the chart past the end of its dispatch', () => {
  const nextCalls = [
    { calledAt: 11, ...returned(12) },
    { calledAt: 40, ...returned(45) },
  ]
  const span = { enteredAt: 10, ...returned(13), nextCalls }
  expect(nextCalls.map((call) => isLate(call, span))).toEqual([false, true])
  expect(extentOf({ startedAt: 10, ...returned(13), listeners: [span], builtin: null })).toEqual({ start: 10, end: 45 })
})

test('a promise that is still pending has no length', () => {
  expect(lengthOf(10, { ...returned(11), outcome: 'pending' })).toBeNull()
})

test('the axis has round ticks at any scale', () => {
  expect([0, 7, 130].map(ticksOf)).toEqual([[0], [0, 2, 4], [0, 50, 100]])
})
