import { Context } from '@deepseek-ai/cordis'
import { afterEach, expect, test, vi } from 'vitest'
import { Observer } from '../observer.ts'

async function attached(ctx = new Context()) {
  let observer!: Observer
  const fiber = await ctx.plugin({
    name: 'watcher',
    apply: (own) => void (observer = new Observer(own, { isStreamDelta: (event) => event === 'demo/delta' })),
  })
  const { target } = observer
  const attach = () => target.attach(target.describe().targetId).debugSessionId
  const debugSessionId = attach()
  const snapshot = (request = {}) => target.snapshot({ debugSessionId, ...request })
  const wait = (request = {}) => target.wait({ debugSessionId, ...request })
  return { ctx, fiber, observer, target, attach, debugSessionId, snapshot, wait }
}

afterEach(() => void vi.useRealTimers())

test('waits resume where the last one ended, and say when history is lost', async () => {
  const { ctx, snapshot, wait } = await attached()
  snapshot()
  for (const event of ['demo/a', 'demo/b']) ctx.emit(event)
  expect((await wait()).observation).toMatchObject({ event: 'demo/a' })
  expect((await wait()).observation).toMatchObject({ event: 'demo/b' })
  expect(await wait({ timeoutMs: 0 })).toMatchObject({ outcome: 'timeout', observation: null })

  for (let n = 0; n < 500; n++) ctx.emit('demo/a')
  expect(await wait({ event: 'demo/b', timeoutMs: 0 })).toMatchObject({ outcome: 'timeout', window: { retained: 500 } })
  ctx.emit('demo/a')
  expect(await wait()).toMatchObject({ outcome: 'gap', window: { gap: true, truncated: true } })
  snapshot()
  expect((await wait({ timeoutMs: 0 })).outcome).toBe('timeout')
})

test('a stream shares a record, yet a wait still hears its next delta', async () => {
  const { ctx, observer, snapshot, wait } = await attached()
  for (let n = 0; n < 1000; n++) ctx.emit('demo/delta')
  expect(observer.dispatches().records).toMatchObject([{ count: 1000 }])
  snapshot()
  const waiting = wait({ event: 'demo/delta' })
  ctx.emit('demo/delta')
  expect((await waiting).outcome).toBe('found')
})

test('a removed listener, which Cordis does not announce, ends a wait', async () => {
  const { ctx, snapshot, wait } = await attached()
  const off = ctx.on('demo/ping', () => {})
  snapshot()
  const waiting = wait({ type: 'topology-invalidated' })
  off()
  expect((await waiting).observation).toMatchObject({ reason: 'event-listeners' })
})

test('a reload ends waits, makes sessions stale and raises the epoch', async () => {
  const before = await attached()
  const onEnd = vi.fn()
  before.target.onSessionEnd(before.debugSessionId, onEnd)
  const waiting = before.wait({ type: 'target-disposed' })
  await before.fiber.dispose()
  expect(await waiting).toMatchObject({ outcome: 'found', session: { stale: true, staleReason: 'target-disposed' } })
  expect(onEnd).toHaveBeenCalledOnce()

  const { target } = await attached(before.ctx)
  expect(target.describe().targetEpoch).toBe(2)
  expect(() => target.attach(before.target.describe().targetId)).toThrow('No active target')
  expect(() => target.snapshot({ debugSessionId: before.debugSessionId })).toThrow('stale (target-replaced)')
})

test('sessions expire when idle, and the least recently used makes room', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const { target, attach, snapshot } = await attached()
  const others = Array.from({ length: 31 }, attach)
  snapshot()
  attach()
  expect(target.detach(others[0]!).status).toBe('expired')
  vi.advanceTimersByTime(14 * 60_000)
  snapshot()
  vi.advanceTimersByTime(14 * 60_000)
  expect(snapshot().session.status).toBe('active')
  expect(target.detach(others[1]!).status).toBe('expired')
  expect(() => target.detach('nonsense')).toThrow('unknown')
})

test('a 33rd wait is refused, and detaching ends the rest', async () => {
  const { target, debugSessionId, wait } = await attached()
  const waits = Array.from({ length: 32 }, () => wait({ event: 'demo/never' }))
  await expect(wait({ event: 'demo/never' })).rejects.toThrow('32 waits')
  target.detach(debugSessionId)
  for (const result of await Promise.all(waits)) expect(result.session.status).toBe('detached')
})

test('a cursor works once, for its own catalog, on the list as it was', async () => {
  const { ctx, snapshot } = await attached()
  for (const event of ['demo/a', 'demo/b']) ctx.emit(event)
  const page = (cursor?: string) => snapshot({ catalogs: { dispatches: { limit: 1, cursor } } }).dispatches!
  const cursor = page().window.nextCursor!
  ctx.emit('demo/c')
  expect(() => snapshot({ catalogs: { events: { cursor } } })).toThrow('not open for events')
  expect(page(cursor)).toMatchObject({ items: [{ event: 'demo/a' }], window: { total: 2, nextCursor: null } })
  expect(() => page(cursor)).toThrow('works once')

  const cursors = Array.from({ length: 9 }, () => page().window.nextCursor!)
  expect(() => page(cursors[0])).toThrow('keeps 8')
  expect(page(cursors[1]).items).toHaveLength(1)
})

test('all five kinds of candidate', async () => {
  const { ctx, observer, snapshot } = await attached()
  const twin = { name: 'twin', apply: (own) => void own.on('demo/ping', () => {}) }
  await ctx.plugin(twin)
  await ctx.plugin(twin)
  const gone = await ctx.plugin({ name: 'gone', apply() {} })
  ctx.events._hooks['demo/orphan'] = [{ ctx: gone.ctx, callback() {} }]
  await gone.dispose()
  const span = (outcome, ...calls) => ({ outcome, returnedAt: 5, nextCalls: calls.map((calledAt) => ({ calledAt })) })
  observer.follow({
    instrumentation: () => 'conflict',
    traceCount: () => 1,
    keptTraces: () => [
      { event: 'demo/ping', listeners: [span('returned', 1), span('returned', 1, 2), span('returned', 9)] },
    ],
    subscribe: () => () => {},
  })
  const { items } = snapshot().candidates!
  expect(
    items.filter(({ key }) => !key.startsWith('internal/')).map(({ kind, key, count }) => [kind, key, count]),
  ).toEqual([
    ['duplicate-live-fibers', 'twin', 2],
    ['equivalent-listener-registrations', 'demo/ping|twin|false|false', 2],
    ['orphaned-listener-owner', 'demo/orphan|gone', 1],
    ['trace-next-anomaly', 'demo/ping||late-next', 1],
    ['trace-next-anomaly', 'demo/ping||repeated-next', 1],
    ['instrumentation-conflict', 'conflict', 1],
  ])
})
