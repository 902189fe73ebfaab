import { resolve } from 'node:path'
import { DEFAULT_MCP_PORT, mcpEndpoint, messageOf } from '@dsh-debugger/protocol'
import { readTokenFile } from '@dsh-debugger/protocol/token'
import { Command } from 'commander'
import { serveBridge, type Bridge } from './bridge.ts'
import { connectionTo } from './connection.ts'

/** Starts the stdio bridge, which then runs until its input ends. `argv` holds the arguments alone. */
export async function runBridge(bridge: Omit<Bridge, 'connection'>, argv: string[]): Promise<void> {
  const program = new Command(bridge.name)
    .description("An MCP server on stdio that passes each call to a running DSH's dsh-debugger.")
    .version(bridge.version)
    .option('--endpoint <url>', 'The MCP endpoint, on loopback', mcpEndpoint(DEFAULT_MCP_PORT))
    .option('--token-file <path>', 'An owner-only file that holds the token; it is read for every call')
    // A mistyped flag is echoed, and its value may be a token.
    .configureOutput({ outputError: (text, write) => write(text.replace(/('--[^=']*)=[^\n]*'/, "$1'")) })
  const { endpoint, tokenFile } = program.parse(argv, { from: 'user' }).opts<{ endpoint: string; tokenFile?: string }>()
  try {
    connectionTo(endpoint)
  } catch (error) {
    program.error(`error: ${messageOf(error)}`)
  }
  const token = async (): Promise<string | undefined> => tokenFile && readTokenFile(resolve(tokenFile))
  await serveBridge({ ...bridge, connection: async () => connectionTo(endpoint, await token()) })
}
