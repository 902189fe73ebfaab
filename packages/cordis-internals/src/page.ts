/** The Cordis app of DSH's page. Runs in the browser. */
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { entryOf, errorOf, liveFibers, parentOf } from './fiber-state.ts'

export { errorOf, isRowFiber, liveFibers, parentOf, stateOf, waitingFor } from './fiber-state.ts'
export { providing } from './patterns.ts'
export { providedServices, servicesAt } from './services.ts'
export { onFiberState } from './watch.ts'

/** `internal` is what it imports its rows with. */
export function pageLoader<Modules>(ctx: Context): { await(): Promise<void>; internal?: Modules } | undefined {
  return ctx.get('loader')
}

/** The name of the row that a fiber comes from. */
export function rowNameOf(fiber: Fiber): string | undefined {
  const parent = parentOf(fiber)
  return entryOf(fiber)?.options.name ?? (parent ? rowNameOf(parent) : undefined)
}

/** Those that have failed so far. An early loader disposes of such a row, and then only the log leads to it. */
export function failedFibers(ctx: Context): Fiber[] {
  const logged = ctx.logger.buffer.flatMap(({ fiber }) => fiber?.deref() ?? [])
  return [...new Set([...liveFibers(ctx), ...logged])].filter((fiber) => errorOf(fiber) !== undefined)
}

/** Calls back with the next app that this copy of Cordis makes, before its first plugin starts. For a throwaway page. */
export function onNextApp(cordis: { Context: typeof Context }, use: (root: Context) => void): void {
  const { prototype } = cordis.Context
  const { extend } = prototype
  prototype.extend = function (this: Context, ...args) {
    prototype.extend = extend
    queueMicrotask(() => use(this.root))
    return extend.apply(this, args)
  }
}
