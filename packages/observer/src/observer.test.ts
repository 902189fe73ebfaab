import { Context } from '@deepseek-ai/cordis'
import { expect, test } from 'vitest'
import { Observer } from './observer.ts'

function listening(name: string, options = {}) {
  return { name, apply: (ctx) => void ctx.on('demo/ping', () => {}, options) }
}

test('listeners come in the order they run, keep their ids, and go with their plugin', async () => {
  const ctx = new Context()
  const observer = new Observer(ctx)
  const first = await ctx.plugin(listening('first'))
  await ctx.plugin(listening('jumper', { prepend: true, global: true }))

  const { listeners } = observer.event('demo/ping')
  expect(listeners).toMatchObject([
    { order: 0, prepend: true, global: true, owner: { name: 'jumper', state: 'active' }, ownerLive: true },
    { order: 1, prepend: false, global: false, owner: { name: 'first', uid: first.uid } },
  ])
  await first.dispose()
  expect(observer.event('demo/ping').listeners.map(({ id }) => id)).toEqual([listeners[0]!.id])
})

test.each(['nobody', 'constructor', '__proto__'])('the event %s is not found', (name) => {
  expect(new Observer(new Context()).event(name)).toMatchObject({ found: false, listenerCount: 0 })
})

test('a waiting plugin names only what is missing, and the error text of a failed one is content', async () => {
  const ctx = new Context()
  const observer = new Observer(ctx)
  await ctx.plugin({ name: 'store', apply: (own) => void own.provide('store', {}) })
  ctx.plugin({ name: 'waiter', inject: ['store', 'nope'], apply() {} })
  const broken = ctx.plugin({ name: 'broken', apply: () => Promise.reject(new TypeError('secret')) })
  await expect(broken.await()).rejects.toThrow('secret')

  expect(observer.fiber({ name: 'store' }).matches).toMatchObject([{ provides: ['store'] }])
  expect(observer.fiber({ name: 'waiter' }).matches).toMatchObject([{ state: 'pending', waitingFor: ['nope'] }])
  expect(observer.fiber({ name: 'broken' }).matches[0]!.error).toEqual({ name: 'TypeError' })
  expect(observer.fiber({ name: 'broken' }, { content: true }).matches[0]!.error!.message).toBe('secret')
})

test('the tree puts a late child under its parent, and pages say what is left', async () => {
  const ctx = new Context()
  const observer = new Observer(ctx)
  const parent = await ctx.plugin(listening('parent'))
  await ctx.plugin(listening('sibling'))
  await parent.ctx.plugin(listening('child'))

  expect(observer.plugins().plugins.map(({ label, depth }) => `${depth} ${label}`)).toEqual([
    '0 parent',
    '1 child',
    '0 sibling',
  ])
  expect(observer.plugins({ offset: 1, limit: 1 }).page).toEqual({ offset: 1, returned: 1, total: 3, truncated: true })
  expect(observer.plugins({ query: 'SIB' }).plugins).toMatchObject([{ name: 'sibling', listenerCount: 1 }])
})

test('only the latest dispatches are kept', async () => {
  const ctx = new Context()
  const observer = new Observer(ctx, { maxDispatches: 3 })
  const source = await ctx.plugin(listening('source'))
  for (let n = 0; n < 5; n++) ctx.emit(source.ctx, 'demo/ping')
  ctx.emit('demo/ping')
  expect(observer.summary().dispatchWindow.retained).toBe(3)
  expect(observer.fiber({ name: 'source' }).matches[0]!.recentDispatchContextHits).toBe(2)
})
