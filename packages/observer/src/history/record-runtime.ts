import type { Context } from '@deepseek-ai/cordis'
import { refOf } from '@dsh-debugger/protocol/fibers'
import { fiberOfThis, hookTable } from '../cordis.ts'
import type { Journal } from './journal.ts'

export type IsStreamDelta = (event: string, args: readonly unknown[]) => boolean

const GLOBAL = { global: true }

/** Runs on every dispatch of the app. */
export function recordDispatches(ctx: Context, journal: Journal, isStreamDelta?: IsStreamDelta): void {
  const table = hookTable(ctx)
  ctx.on(
    'internal/dispatch',
    (mode, event, args: unknown[], thisArg: unknown) => {
      const isDelta = isStreamDelta !== undefined && isStreamDelta(event, args)
      if (isDelta && journal.extendStream(event)) return
      const fiber = fiberOfThis(thisArg)
      journal.recordDispatch(mode, event, args.length, table[event]?.length ?? 0, fiber ? refOf(fiber) : null, isDelta)
    },
    GLOBAL,
  )
}

/** Returns the check for removed listeners, which a reader must run because Cordis announces no removal. */
export function recordTopology(ctx: Context, journal: Journal): () => void {
  const table = hookTable(ctx)
  const invalidate = (reason: 'fibers' | 'event-listeners'): void =>
    journal.recordChange({ type: 'topology-invalidated', reason }, reason)
  const countListeners = (): number =>
    Reflect.ownKeys(table).reduce((sum, event) => sum + (table[event]?.length ?? 0), 0)
  let expected = 0

  ctx.on('internal/plugin', () => invalidate('fibers'), GLOBAL)
  ctx.on('internal/status', () => invalidate('fibers'), GLOBAL)
  ctx.on(
    'internal/listener',
    () => {
      expected++
      invalidate('event-listeners')
    },
    GLOBAL,
  )
  expected = countListeners()
  return () => {
    const count = countListeners()
    if (count < expected) invalidate('event-listeners')
    expected = count
  }
}
