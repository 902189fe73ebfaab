/** The one row that a replay adds to the profile that it boots. */
import type { Context } from '@deepseek-ai/cordis'
import { Profiler } from '@dsh-debugger/experiments'
import { replayAndExit, type ReplayOrder } from '@dsh-debugger/host/replay'

export const name = 'dsh-debugger-replay'

export function apply(ctx: Context, order: ReplayOrder): void {
  replayAndExit(ctx, order, (recorder) => {
    const profiler = new Profiler(ctx)
    profiler.tap(recorder)
    profiler.enable({ keep: 'totals' })
  })
}
