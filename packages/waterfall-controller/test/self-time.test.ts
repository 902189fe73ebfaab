import { setImmediate as nextTurn } from 'node:timers/promises'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { WaterfallController } from '../src/index.ts'
import { notebook, VERSIONS } from './support.ts'

// The clock moves only when a listener says so, which makes every figure exact.
let now = 0
const work = (ms: number) => void (now += ms)
const wait = (ms: number) => nextTurn().then(() => work(ms))
beforeEach(() => void vi.spyOn(performance, 'now').mockImplementation(() => now))
afterEach(() => void vi.restoreAllMocks())

describe.for(VERSIONS)('%s', ([, Context]) => {
  async function selfTimes(mode, listeners, tail = () => {}) {
    const ctx = new Context()
    const { record, calls } = notebook()
    ctx.on('inner', () => work(1000))
    for (const listener of listeners) ctx.on('event', listener)
    new WaterfallController(ctx).enable(record)
    await ctx[mode]('event', { emitInner: () => ctx.emit('inner') }, tail)
    return calls.map(({ selfMs }) => Math.round(selfMs))
  }

  test.for(['emit', 'parallel', 'serial', 'bail'])('%s leaves out a nested dispatch', async (mode) => {
    expect(await selfTimes(mode, [({ emitInner }) => (work(1), emitInner(), work(2)), () => work(4)])).toEqual([
      3, 1000, 4,
    ])
  })

  test('a waterfall leaves out next(), and times its tail apart', async () => {
    const around = async ({ emitInner }, next) => {
      await wait(1)
      emitInner()
      await next()
      await wait(2)
    }
    const passes = (_, next) => (work(4), next())
    const returns = async (_, next) => (work(8), next())
    expect(await selfTimes('waterfall', [around, passes, returns], () => wait(16))).toEqual([3, 1000, 4, 8, 16])
  })

  test('a listener that awaits next() late is charged for its own wait', async () => {
    const dawdles = async (_, next) => {
      const result = next()
      await wait(100)
      return result
    }
    expect(await selfTimes('waterfall', [dawdles, async () => work(1)])).toEqual([100, 1])
  })

  test("a parallel listener is not charged for its neighbour's block", async () => {
    expect(await selfTimes('parallel', [() => wait(1), async () => work(200)])).toEqual([1, 200])
  })
})
