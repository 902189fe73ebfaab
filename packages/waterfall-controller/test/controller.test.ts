import { DISPATCH_MODES } from '@dsh-debugger/protocol/runtime'
import { describe, expect, onTestFinished, test } from 'vitest'
import { WaterfallController } from '../src/index.ts'
import { notebook, scope, VERSIONS } from './support.ts'

describe.for(VERSIONS)('%s', ([, Context, seam]) => {
  async function app(listeners = {}) {
    const ctx = new Context()
    for (const [name, listener] of Object.entries(listeners))
      await ctx.plugin({ name, apply: (plugin) => void plugin.on('event', listener) })
    const events = ctx.events[Symbol.for('cordis.original')]
    return { ctx, events, controller: new WaterfallController(ctx), heard: notebook() }
  }
  async function profiled(listeners) {
    const made = await app(listeners)
    made.controller.enable(made.heard.record)
    return made
  }

  test('all five modes are told apart, and internal events are left out', async () => {
    const { ctx, heard } = await profiled({ first: () => {} })
    ctx.on('internal/dispatch', () => {})
    for (const mode of DISPATCH_MODES) await ctx[mode]('event', () => {})
    expect(heard.dispatches.map(({ mode, event }) => `${mode} ${event}`)).toEqual(
      DISPATCH_MODES.map((mode) => `${mode} event`),
    )
    expect(heard.calls.map(({ listener }) => listener.owner.name)).toEqual(Array(5).fill('first'))
  })

  test('a scope filter does not confuse whose listener ran', async () => {
    const { ctx, heard } = await profiled({ out: () => {}, in: () => {} })
    ctx.emit(
      scope((owner) => owner.fiber.name === 'in'),
      'event',
    )
    expect(heard.dispatches).toMatchObject([
      { listeners: [{ owner: { name: 'in' } }], filtered: [{ owner: { name: 'out' } }] },
    ])
  })

  test('an error is put down to the listener where it began', async () => {
    const { ctx, heard } = await profiled({
      awaits: async (next) => await next(),
      passes: (next) => next(),
      nests: async () => await ctx.serial('inner'),
    })
    const error = new Error('the same each time')
    await ctx.plugin({ name: 'throws', apply: (plugin) => void plugin.on('inner', () => Promise.reject(error)) })
    for (const _ of [1, 2]) await expect(ctx.waterfall('event', () => {})).rejects.toBe(error)
    expect(heard.raised).toEqual(['throws', 'throws'])
    expect(heard.calls.map(({ outcome }) => outcome)).toEqual(Array(8).fill('rejected'))
  })

  test.for(['waterfall', 'serial', 'bail'])('%s says who answered', async (mode) => {
    const { ctx, heard } = await profiled({
      passes: (next) => (mode === 'waterfall' ? next() : false),
      answers: () => 0,
      late: () => {},
    })
    await ctx[mode]('event', () => {})
    expect(heard.answered).toEqual([['answers', 2]])
  })

  test('disabling restores the event service exactly', async () => {
    const { ctx, events, controller, heard } = await app({ first: () => {} })
    const before = Object.getOwnPropertyDescriptors(events)
    expect(controller.enable(heard.record)).toBe(true)
    expect(Object.hasOwn(events, seam)).toBe(true)
    controller.disable()
    ctx.emit('event')
    expect(Object.getOwnPropertyDescriptors(events)).toEqual(before)
    expect([controller.instrumentation(), heard.dispatches]).toEqual(['disabled', []])
  })

  test.for(['instance', 'class'])("another's patch on the %s is left alone", async (where) => {
    const { events, controller, heard } = await app()
    const prototype = Object.getPrototypeOf(events)
    const original = prototype[seam]
    onTestFinished(() => void (prototype[seam] = original))
    function theirs(...args) {
      return original.apply(this, args)
    }
    ;(where === 'class' ? prototype : events)[seam] = theirs
    expect([controller.instrumentation(), controller.enable(heard.record)]).toEqual(['conflict', false])
    controller.disable()
    expect(events[seam]).toBe(theirs)
  })

  test('a patch put over ours stays, and ours goes when it does', async () => {
    const { ctx, events, controller, heard } = await profiled({ first: () => 'answer' })
    const ours = events[seam]
    const theirs = (events[seam] = function (...args) {
      return ours.apply(this, args)
    })
    expect(controller.instrumentation()).toBe('conflict')
    controller.disable()
    expect([ctx.bail('event'), heard.dispatches, events[seam]]).toEqual(['answer', [], theirs])
    events[seam] = ours
    ctx.emit('event')
    expect(Object.hasOwn(events, seam)).toBe(false)
  })

  test.for([
    ['a mode that goes round the seam', () => ({ serial() {} })],
    ['a seam that returns something else', () => ({ [seam]: () => new Set() })],
  ])('a Cordis with %s is unsupported', async ([, changes]) => {
    const { events, controller, heard } = await app()
    Object.setPrototypeOf(events, Object.assign(Object.create(Object.getPrototypeOf(events)), changes()))
    expect([controller.instrumentation(), controller.enable(heard.record)]).toEqual(['unsupported', false])
    expect(Object.hasOwn(events, seam)).toBe(false)
  })
})
