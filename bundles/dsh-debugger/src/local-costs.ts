import type { Context } from '@deepseek-ai/cordis'
import { costAnalyses } from '@dsh-debugger/costs'
import * as costs from '@dsh-debugger/costs/terminal'
import * as trajectory from '@dsh-debugger/trajectory/plugin'
import { BOOT_PROBE } from './driver-path.ts'

export async function mountCosts(ctx: Context, home: string): Promise<void> {
  const { profile } = ctx.debuggerCommandLine
  await ctx.plugin(trajectory, { home, profile, standalone: true, analyses: costAnalyses(BOOT_PROBE) })
  await ctx.plugin(costs)
}
