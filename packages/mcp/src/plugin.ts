import type { Context } from '@deepseek-ai/cordis'
import { messageOf, systemCodeOf } from '@dsh-debugger/protocol'
import type {} from '@dsh-debugger/protocol/status'
import { readTokenFile } from '@dsh-debugger/protocol/token'
import { serveMcp, type McpOptions } from './server.ts'

export const name = 'debugger-mcp'
export const inject = ['debuggerOperations']

export interface McpPluginOptions extends McpOptions {
  /** Wins over `token`. */
  tokenFile?: string
}

/** Fails, saying why, when the server cannot start. */
export async function apply(ctx: Context, options: McpPluginOptions = {}): Promise<void> {
  const token = options.tokenFile === undefined ? options.token : await readTokenFile(options.tokenFile)
  await ctx.effect(async () => {
    const server = await serveMcp(ctx.debuggerOperations, { ...options, token }).catch((error: unknown) => {
      const inUse = systemCodeOf(error) === 'EADDRINUSE'
      throw new Error(inUse ? `Port ${options.port} is in use. Set mcp.port to a free one.` : messageOf(error))
    })
    ctx.get('debuggerStatus')?.report({ name: 'mcp', state: 'on', detail: server.endpoint })
    return server.close
  }, 'MCP server')
}
