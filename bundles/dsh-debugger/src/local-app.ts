import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import { resolveHome } from '@dsh-debugger/host'
import * as operations from '@dsh-debugger/operations/plugin'
import * as trajectory from '@dsh-debugger/trajectory/plugin'

/** The CLI with no host: a small Cordis app of the same plugins, which lasts for one call. */
export async function callLocal(name: string, input: unknown, home: string | undefined): Promise<unknown> {
  const ctx = new Context()
  try {
    await ctx.plugin(operations, {})
    await ctx.plugin(trajectory, { sessionsRoot: join(resolveHome(home), 'sessions') })
    return await ctx.debuggerOperations.call(name, input, { kind: 'human' })
  } finally {
    await ctx.fiber.dispose()
  }
}
