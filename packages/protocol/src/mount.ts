import type { Context, Plugin } from '@deepseek-ai/cordis'

/**
 * Mounts a plugin once all the services that it injects exist. Mounted at once, it would wait forever in a profile
 * that lacks one, and look like the very fault that this product reports.
 */
export function mountWhenReady(ctx: Context, plugin: Plugin.Object<undefined> & { inject: string[] }): void {
  const mountIfReady = (): void => {
    if (plugin.inject.some((name) => ctx.get(name) === undefined)) return
    stopWatching()
    ctx.plugin(plugin)
  }
  const stopWatching = ctx.on('internal/service', (name) => void (plugin.inject.includes(name) && mountIfReady()))
  mountIfReady()
}
