import { Context } from '@deepseek-ai/cordis'
import { Profiler, type Keep } from '@dsh-debugger/experiments'

declare module '@deepseek-ai/cordis' {
  interface Events {
    'bench/waterfall'(value: number, next: () => Promise<number>): Promise<number>
  }
}

const LISTENERS = 5

/** An app with five async listeners, profiled unless `keep` is absent. Returns what dispatches to them. */
export async function waterfallApp(
  keep?: Keep,
  prepare?: (ctx: Context) => void,
): Promise<(count: number) => Promise<void>> {
  const ctx = new Context()
  for (let index = 0; index < LISTENERS; index++)
    await ctx.plugin((plugin: Context) => void plugin.on('bench/waterfall', async (_value, next) => (await next()) + 1))
  const profiler = keep && new Profiler(ctx)
  prepare?.(ctx)

  return async (count) => {
    // Only for its own batch: the profiler's promise hooks would slow the baseline too.
    profiler?.enable({ keep })
    for (let index = 0; index < count; index++) {
      const result = await ctx.waterfall('bench/waterfall', index, async () => index)
      if (result !== index + LISTENERS) throw new Error('The waterfall gave a wrong result.')
    }
    profiler?.disable()
    if (profiler && profiler.totals().listeners[0]?.calls !== count) throw new Error('The profiler missed calls.')
  }
}
