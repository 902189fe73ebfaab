import type { Context } from '@deepseek-ai/cordis'
import { rowOf, unloadedEntries, whyUnloaded, type Entry, type LoaderRow } from './loader.ts'
import { exportLogs } from './logs.ts'

export type LoadFailure = LoaderRow & { error: unknown }

/**
 * Returns the reader of the rows that are on and that the loader could not load. Each cause is learnt as the row
 * fails, so that reading never imports anything.
 */
export function watchLoadFailures(ctx: Context): () => LoadFailure[] {
  const known = new WeakMap<Entry['options'], { error: unknown }>()
  let pending: NodeJS.Immediate | undefined

  function examine(): void {
    pending = undefined
    for (const entry of unloadedEntries(ctx)) {
      if (known.has(entry.options)) continue
      const failure: { error: unknown } = { error: new Error('The cause is not known yet') }
      known.set(entry.options, failure)
      void whyUnloaded(entry).then((error) => (failure.error = error))
    }
  }
  // A logged error is the only sign that the loader gives.
  const examineSoon = (): unknown => (pending ??= setImmediate(examine))
  exportLogs(ctx, ({ type }) => void (type === 'error' && examineSoon()))
  examineSoon()
  ctx.effect(() => () => clearImmediate(pending), 'load failures')

  return () =>
    unloadedEntries(ctx).flatMap((entry) => {
      const failure = known.get(entry.options)
      return failure ? { ...rowOf(entry), error: failure.error } : []
    })
}
