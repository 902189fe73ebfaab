import { expect, test, vi } from 'vitest'
import { deferred } from './deferred-projection.ts'

function summing() {
  const apply = vi.fn((sum, numbers) => numbers.reduce((a, b) => a + b, sum))
  const projection = { key: 'sum', stateVersion: 1, init: () => 0, apply: (a, b) => a + b, view: (sum) => ({ sum }) }
  return { folds: apply, ...deferred(projection, { apply, shows: (number) => number > 9 }) }
}

test('events wait until the view is read, and only one that shows gives a new state', () => {
  const { init, apply, view, folds } = summing()
  const empty = init()
  expect(apply(empty, 1)).toBe(empty)
  const state = apply(empty, 10)
  expect(Object.is(state, empty)).toBe(false)
  const value = view(state)
  expect(folds).not.toHaveBeenCalled()
  expect(JSON.stringify(value)).toBe('{"sum":11}')
  expect(folds).toHaveBeenCalledOnce()
})

test('a stored copy holds every event so far, and is left as it is when the fold goes on', () => {
  const { init, apply, view } = summing()
  const stored = structuredClone(apply(apply(init(), 1), 2))
  expect(view(apply(apply(stored, 3), 4))).toEqual({ sum: 10 })
  expect(view(stored)).toEqual({ sum: 3 })
})

test('a queue that nobody reads is bounded', () => {
  const { init, apply, folds } = summing()
  const state = init()
  for (let count = 0; count < 5000; count++) apply(state, 1)
  expect(folds.mock.calls.map(([, events]) => events.length)).toEqual([2000, 2000])
})
