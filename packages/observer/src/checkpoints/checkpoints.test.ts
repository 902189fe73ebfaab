import { createHash } from 'node:crypto'
import { Context } from '@deepseek-ai/cordis'
import { expect, test } from 'vitest'
import { Observer } from '../observer.ts'

const listening = (name: string, event = 'demo/ping') => ({ name, apply: (ctx) => void ctx.on(event, () => {}) })

test('a reload changes uids and order, and is no change', async () => {
  const ctx = new Context()
  const observer = new Observer(ctx)
  const first = await ctx.plugin(listening('first'))
  await ctx.plugin(listening('second'))
  const baseline = observer.checkpoint()
  await first.dispose()
  expect(observer.compare(baseline)).toMatchObject({
    changed: true,
    events: [{ name: 'demo/ping', beforeListenerCount: 2, afterListenerCount: 1, delta: -1 }],
    fiberGroups: [{ descriptor: { name: 'first', ownedEvents: ['demo/ping'] }, afterCount: 0 }],
  })
  await ctx.plugin(listening('first'))
  expect(observer.compare(baseline)).toMatchObject({ changed: false, events: [], listenerGroups: [], fiberGroups: [] })
})

test('a scope takes listeners by event or owner, with their owners, and compare reuses it', async () => {
  const ctx = new Context()
  const observer = new Observer(ctx)
  for (const name of ['a', 'b', 'c']) await ctx.plugin(listening(name, `demo/${name}`))
  const baseline = observer.checkpoint({ eventNames: ['demo/a', 'demo/a'], fiberNames: ['b'] })
  expect(baseline.scope).toEqual({ eventNames: ['demo/a'], fiberNames: ['b'] })
  expect(baseline.fibers.map(({ name }) => name)).toEqual(['a', 'b'])
  await ctx.plugin(listening('d', 'demo/c'))
  expect(observer.compare(baseline).changed).toBe(false)
})

test('the digest is that of the JSON with its keys in locale order', async () => {
  const ctx = new Context()
  const observer = new Observer(ctx)
  await ctx.plugin(listening('名字'))
  const { digest, ...content } = observer.checkpoint()
  const sorted = JSON.stringify(content, (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value,
  )
  expect(digest).toBe(createHash('sha256').update(sorted).digest('hex'))
})

test.each([
  [{ schemaVersion: 2 }, 'schemaVersion 1'],
  [{ capturedAt: 1 }, 'does not match its digest'],
  [{ extra: true }, 'does not match its digest'],
  [{ fibers: [{}] }, 'fibers.0.uid is missing'],
  [{ deep: JSON.parse('['.repeat(500) + ']'.repeat(500)) }, 'levels deep'],
])('an altered baseline is refused: %#', (change, reason) => {
  const observer = new Observer(new Context())
  expect(() => observer.compare({ ...observer.checkpoint(), ...change })).toThrow(reason)
})
