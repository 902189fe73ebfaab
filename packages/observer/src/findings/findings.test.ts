import { Context, Service } from '@deepseek-ai/cordis'
import { setImmediate as tick } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Observer } from '../observer.ts'

function app() {
  const ctx = new Context()
  const observer = new Observer(ctx)
  return { ctx, found: () => flatten(observer), observer }
}
const flatten = (observer) =>
  observer.findings().findings.map(({ evidence, ...finding }) => ({
    ...finding,
    ...Object.fromEntries(evidence.map(({ field, value }) => [field, value])),
  }))

test('a chain of waits is followed to the service class that waits for a misspelt name', async () => {
  const { ctx, found } = app()
  class Cache extends Service {
    static inject = ['databse']
    constructor(own) {
      super(own, 'cache')
    }
  }
  ctx.plugin({ name: 'db', apply: (own) => void own.provide('database', {}) })
  ctx.plugin(Cache)
  ctx.plugin({ name: 'page', inject: ['cache'], apply() {} })
  await tick()
  expect(found()).toMatchObject([
    { plugin: 'Cache', service: 'databse', nearestService: 'database' },
    { plugin: 'page', service: 'cache', rootService: 'databse', firstLink: 'Cache', nearestService: 'database' },
  ])
})

test('a circle of waits ends, and a provider that started without providing is named', async () => {
  const { ctx, found } = app()
  ctx.plugin({ name: 'hen', inject: ['egg'], apply: (own) => void own.provide('hen', {}) })
  ctx.plugin({ name: 'egg', inject: ['hen'], apply: (own) => void own.provide('egg', {}) })
  ctx.plugin({ name: 'shy', apply: (own, on) => void (on && own.provide('gift', {})) })
  ctx.plugin({ name: 'hopeful', inject: ['gift'], apply() {} })
  await tick()
  expect(found().map(({ message }) => message)).toEqual([
    expect.stringContaining('wait in a circle'),
    expect.stringContaining('wait in a circle'),
    expect.stringContaining('shy started without providing "gift"'),
  ])
})

const leaky = { name: 'leaky', apply: (own) => void own.root.on('demo/ping', () => {}) }

test('a listener on the root is a leak once a reload has left one behind', async () => {
  const { ctx, found } = app()
  const fiber = await ctx.plugin(leaky)
  expect(found()).toEqual([])
  await fiber.restart()
  await fiber.restart()
  expect(found()).toMatchObject([{ kind: 'listener-leaked', plugin: 'leaky', count: 3, heldBy: 'root' }])
})

test('a leak is found though its first listener came before the observer', async () => {
  const ctx = new Context()
  const fiber = await ctx.plugin(leaky)
  const observer = new Observer(ctx)
  await fiber.restart()
  expect(flatten(observer)).toMatchObject([{ kind: 'listener-leaked', plugin: 'leaky', count: 2 }])
})

test("no leak: a root listener that an effect removes, and one that a service adds at a plugin's first call", async () => {
  const { ctx, found } = app()
  let isListening = false
  const service = await ctx.plugin({ name: 'lazy', apply() {} })
  const listenOnce = () => void (isListening ||= Boolean(service.ctx.on('demo/pong', () => {})))
  const tidy = await ctx.plugin({
    name: 'tidy',
    apply(own) {
      own.effect(() => own.root.on('demo/ping', () => {}))
      listenOnce()
    },
  })
  await tidy.restart()
  expect(found()).toEqual([])
})

test('severity and limit narrow the report, and an added source goes when it is removed', async () => {
  const { ctx, observer } = app()
  ctx.plugin({ name: 'optional', inject: ['telemetry'], apply() {} })
  ctx.plugin({ name: 'broken', apply: () => Promise.reject(new Error('secret')) })
  await tick()
  expect(observer.findings({ severity: 'error' }).findings).toMatchObject([{ plugin: 'broken' }])
  expect(observer.findings({ limit: 1 })).toMatchObject({ findings: [{ plugin: 'broken' }], truncated: true })
  expect(JSON.stringify(observer.findings())).not.toContain('secret')

  const [first] = observer.findings().findings
  const remove = observer.addFindings(() => [first!])
  expect(observer.findings().findings).toHaveLength(3)
  remove()
  expect(observer.findings().findings).toHaveLength(2)
})
