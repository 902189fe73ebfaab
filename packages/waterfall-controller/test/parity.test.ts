import { setImmediate as nextTurn } from 'node:timers/promises'
import { DISPATCH_MODES } from '@dsh-debugger/protocol/runtime'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { WaterfallController } from '../src/index.ts'
import { addedRow, notebook, scope, VERSIONS } from './support.ts'

const STEPS = [
  'next',
  'await next',
  'catch next',
  'late next',
  'wrap next',
  'look at next',
  'tick',
  'turn',
  'remove',
  'add',
  'nest',
] as const
const ENDINGS = [
  'nothing',
  'false',
  'value',
  'next',
  'throw',
  'throw text',
  'reject',
  'handled reject',
  'shared',
  'thenable',
] as const

const listener = fc.record({
  isAsync: fc.boolean(),
  steps: fc.array(fc.constantFrom(...STEPS), { maxLength: 3 }),
  ending: fc.oneof(fc.constant('next'), fc.constantFrom(...ENDINGS)),
  options: fc.record({ prepend: fc.boolean(), global: fc.boolean() }),
  inScope: fc.boolean(),
  once: fc.boolean(),
})
const program = fc.record({
  listeners: fc.array(listener, { maxLength: 5 }),
  dispatches: fc.array(
    fc.record({
      mode: fc.oneof(fc.constant('waterfall'), fc.constantFrom(...DISPATCH_MODES)),
      isScoped: fc.boolean(),
      isAwaited: fc.boolean(),
      tail: fc.constantFrom('value', 'promise', 'throw', 'reject'),
    }),
    { minLength: 1, maxLength: 3 },
  ),
})

const show = (value) =>
  value instanceof AggregateError ? `all(${value.errors})` : value?.then ? 'promise' : String(value)

/** Runs a program, and returns all that it could observe, in order, down to the microtask. */
async function observe(Context, { listeners, dispatches }, unhandled: string[], start?) {
  const app = new Context()
  const ctx = await addedRow(app)
  const log: string[] = []
  const removers = []
  const returned = new Set()
  const shared = Promise.resolve('shared')
  let turnsLeft = 2
  const turn = () => ((turnsLeft += 2), nextTurn())
  const controller = new WaterfallController(app)
  start?.(controller)
  ctx.on('nested', async () => void log.push('nested'))

  function* body(index, { steps, ending }, thisArg, args) {
    log.push(`${index} enters with ${thisArg?.name} ${args[0]} ${args.length}`)
    const next = args[1] ?? (() => 'no next')
    for (const step of steps) {
      if (step === 'next') log.push(`${index} got ${show(next())}`)
      if (step === 'await next') log.push(`${index} got ${show(yield next())}`)
      if (step === 'catch next') next()?.catch?.((error) => log.push(`${index} caught ${error}`))
      if (step === 'late next') void turn().then(() => log.push(`${index} late ${show(next())}`))
      if (step === 'wrap next') void Promise.resolve(next())
      if (step === 'look at next') log.push(`${index} saw ${next()?.constructor.name}`)
      if (step === 'tick') yield null
      if (step === 'turn') yield turn()
      if (step === 'remove') removers[(index + 1) % removers.length]()
      if (step === 'add') ctx.on('event', () => void log.push('added'))
      if (step === 'nest') yield ctx.serial('nested')
      log.push(`${index} after ${step}`)
    }
    if (ending === 'throw') throw new Error(`thrown by ${index}`)
    if (ending === 'throw text') throw `text of ${index}`
    if (ending === 'next') return next()
    if (ending === 'thenable') return { ['then' + '']: (resolve) => (log.push(`${index} then`), resolve('thenable')) }
    if (!ending.endsWith('reject')) return { false: false, value: index, shared }[ending]
    const rejected = Promise.reject(new Error(`rejected by ${index}`))
    if (ending === 'handled reject') rejected.catch(() => {})
    return rejected
  }
  function runSync(steps) {
    for (let step = steps.next(); ; step = steps.next(step.value)) if (step.done) return step.value
  }
  async function runAsync(steps) {
    for (let step = steps.next(); ; step = steps.next(await step.value)) if (step.done) return step.value
  }

  listeners.forEach((spec, index) => {
    function callback(...args) {
      const result = (spec.isAsync ? runAsync : runSync)(body(index, spec, this, args))
      returned.add(result)
      return result
    }
    removers.push(ctx.extend({ inScope: spec.inScope })[spec.once ? 'once' : 'on']('event', callback, spec.options))
  })

  const ticking = (async () => {
    for (let tick = 0; tick < 40; tick++) log.push(`tick ${await tick}`)
  })()
  for (const [index, { mode, isScoped, isAwaited, tail }] of dispatches.entries()) {
    const builtin = (...args) => {
      log.push(`tail with ${args.length}`)
      if (tail === 'throw') throw new Error('thrown by the tail')
      return tail === 'value' ? tail : tail === 'promise' ? Promise.resolve(tail) : Promise.reject(new Error('tail'))
    }
    const thisArg = isScoped ? [{ name: 'scoped', ...scope((owner) => owner.inScope) }] : []
    try {
      const result = ctx[mode](...thisArg, 'event', index, ...(mode === 'waterfall' ? [builtin] : []))
      log.push(`${mode} gave ${show(result)}, a listener's own: ${returned.has(result)}`)
      if (isAwaited) log.push(`${mode} came to ${show(await result)}`)
    } catch (error) {
      log.push(`${mode} failed with ${show(error)}`)
    }
  }
  await ticking
  while (turnsLeft-- > 0) await nextTurn()
  controller.disable()
  return { log, unhandled: unhandled.splice(0) }
}

const WAYS = {
  'the patch': (controller, record) => controller.enable(record),
  'the watch on added listeners': (controller, record) => controller.watchAdded(record),
  both: (controller, record) => (controller.watchAdded(record), controller.enable(record)),
}
// Upstream Cordis binds no listener, and is in no DSH.
const CASES = VERSIONS.flatMap(([name, Context, seam]) =>
  Object.entries(WAYS)
    .slice(0, seam === 'dispatch' ? undefined : 1)
    .map(([way, start]) => [name, way, Context, start] as const),
)

test.for(CASES)('%s runs any listeners the same with %s as without', async ([, , Context, start]) => {
  const unhandled: string[] = []
  const others = process.listeners('unhandledRejection')
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', (reason) => unhandled.push(show(reason)))
  onTestFinished(() => {
    process.removeAllListeners('unhandledRejection')
    for (const other of others) process.on('unhandledRejection', other)
  })

  const { record, calls } = notebook()
  let withUnhandled = 0
  await fc.assert(
    fc.asyncProperty(program, async (sample) => {
      const bare = await observe(Context, sample, unhandled)
      expect(await observe(Context, sample, unhandled, (controller) => start(controller, record))).toEqual(bare)
      if (bare.unhandled.length) withUnhandled++
    }),
    { seed: 20_261_225, numRuns: 500 },
  )
  // The programs must have reached the hard cases.
  expect(withUnhandled).toBeGreaterThan(50)
  expect(new Set(calls.map(({ outcome }) => outcome))).toEqual(
    new Set(['returned', 'threw', 'pending', 'fulfilled', 'rejected']),
  )
  expect(calls.some(({ nextCalls }) => nextCalls.length > 1)).toBe(true)
})
