/** What Cordis announces of itself. Each watch sees every scope, and lasts for as long as `ctx` lives. */
import type { Context, Fiber } from '@deepseek-ai/cordis'

const GLOBAL = { global: true }

/** A fiber has gone from one state to another. */
export function onFiberState(ctx: Context, watcher: (fiber: Fiber) => void): () => void {
  return ctx.on('internal/status', watcher, GLOBAL)
}

/** A fiber was made, or disposed of. */
export function onFiberAddedOrRemoved(ctx: Context, watcher: (fiber: Fiber) => void): () => void {
  return ctx.on('internal/plugin', watcher, GLOBAL)
}

/** A plugin is about to be applied: Cordis resolves its config and calls its `apply` in one synchronous run. */
export function onApplying(ctx: Context, watcher: (fiber: Fiber) => void): () => void {
  function resolveConfig(this: Fiber, _config: unknown, next: () => unknown): unknown {
    watcher(this)
    return next()
  }
  return ctx.on('internal/config', resolveConfig, GLOBAL)
}

/** Whether a stack was taken within the synchronous part of a plugin's `apply`. */
export function isWithinApply(sites: NodeJS.CallSite[]): boolean {
  return sites.some((site) => site.getFunctionName() === '_reload')
}

/** The watcher's `this` is the context that the listener is put on. It must return nothing, or it takes the listener over. */
export function onListenerAdded(
  ctx: Context,
  watcher: (this: Context, event: string, listener: object) => void,
): () => void {
  return ctx.on('internal/listener', watcher, GLOBAL)
}

/** Runs ahead of every dispatch of the app, Cordis's own apart. */
export function onDispatch(
  ctx: Context,
  watcher: (mode: string, event: string, args: unknown[], thisArg: unknown) => void,
): () => void {
  return ctx.on('internal/dispatch', watcher, GLOBAL)
}
