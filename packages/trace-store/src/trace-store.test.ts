import { expect, test } from 'vitest'
import { TotalsTable, TraceStore } from './index.ts'

const listener = (id, uid = 1) => ({
  id,
  event: 'event',
  owner: { uid, name: 'p', state: 'active' },
  origin: { label: `p${uid}`, row: null, package: null },
})

test('the store keeps the latest traces, and says what a search left out', () => {
  const store = new TraceStore(3)
  for (const event of ['a', 'b', 'a', 'b', 'a'])
    store.open({ mode: 'emit', event }, event === 'b' ? 'lease' : undefined)
  expect(store.search().traces.map(({ id }) => id)).toEqual(['trace-5', 'trace-4', 'trace-3'])
  expect(store.search({ event: 'a', limit: 1 }).window).toEqual({
    bounded: true,
    retained: 3,
    matched: 2,
    returned: 1,
    truncated: true,
  })
  expect(store.search({ experimentId: 'lease' }).traces).toMatchObject([{ id: 'trace-4' }])
  expect(store.search({ mode: 'bail' }).traces).toEqual([])
  expect(() => new TraceStore(0)).toThrow('maxTraces')
})

test('totals add up by plugin, slowest first', () => {
  const totals = new TotalsTable()
  Object.assign(totals.of(listener('a', 1)), { calls: 1, selfMs: 3, maxBlockingMs: 3 })
  Object.assign(totals.of(listener('b', 2)), { calls: 1, selfMs: 4, maxBlockingMs: 1 })
  Object.assign(totals.of(listener('c', 1)), { calls: 2, selfMs: 2, maxBlockingMs: 2 })
  expect(totals.report(2)).toMatchObject({
    listeners: [{ listenerId: 'b' }, { listenerId: 'a' }],
    plugins: [{ uid: 1, listeners: 2, calls: 3, selfMs: 5, maxBlockingMs: 3 }, { uid: 2 }],
    truncated: true,
  })
})

test('listeners that come and go cannot fill the totals, nor push out one that is slow or threw', () => {
  const totals = new TotalsTable()
  totals.of(listener('threw')).errors = 1
  totals.of(listener('slow')).selfMs = 9
  for (let index = 0; index < 25_000; index++) totals.of(listener('brief')).selfMs = 1
  const { listeners, truncated } = totals.report(Infinity)
  expect(listeners.length).toBeLessThanOrEqual(10_000)
  expect([listeners[0].listenerId, listeners.at(-1).listenerId, truncated]).toEqual(['slow', 'threw', true])
})
