import type { Context } from '@deepseek-ai/cordis'
import {
  fiberOfThis,
  HookTable,
  onDispatch,
  onFiberAddedOrRemoved,
  onFiberState,
  onListenerAdded,
  refOf,
} from '@dsh-debugger/cordis-internals'
import type { Journal } from './journal.ts'

export type IsStreamDelta = (event: string, args: readonly unknown[]) => boolean

/** Runs on every dispatch of the app. */
export function recordDispatches(ctx: Context, journal: Journal, isStreamDelta?: IsStreamDelta): void {
  const table = new HookTable(ctx)
  onDispatch(ctx, (mode, event, args, thisArg) => {
    const isDelta = isStreamDelta !== undefined && isStreamDelta(event, args)
    if (isDelta && journal.extendStream(event)) return
    const fiber = fiberOfThis(thisArg)
    journal.recordDispatch(mode, event, args.length, table.of(event).length, fiber ? refOf(fiber) : null, isDelta)
  })
}

/** Returns the check for removed listeners, which a reader must run because Cordis announces no removal. */
export function recordTopology(ctx: Context, journal: Journal): () => void {
  const table = new HookTable(ctx)
  const invalidate = (reason: 'fibers' | 'event-listeners'): void =>
    journal.recordChange({ type: 'topology-invalidated', reason }, reason)
  const countListeners = (): number => table.events().reduce((sum, event) => sum + table.of(event).length, 0)
  let expected = 0

  onFiberAddedOrRemoved(ctx, () => invalidate('fibers'))
  onFiberState(ctx, () => invalidate('fibers'))
  onListenerAdded(ctx, () => {
    expected++
    invalidate('event-listeners')
  })
  expected = countListeners()
  return () => {
    const count = countListeners()
    if (count < expected) invalidate('event-listeners')
    expected = count
  }
}
