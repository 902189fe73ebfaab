/** `probe mcp`: the operations of the CLI's own process, for an agent that starts it. */
import { once } from 'node:events'
import type { Context } from '@deepseek-ai/cordis'
import { provideOperation, type AskUser, type Caller } from '@dsh-debugger/protocol'
import { serveProbeTools } from '@dsh-debugger/protocol/probes'
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'
import { AnswerLimit } from './size/limit.ts'
import { createToolServer } from './tools.ts'

export const name = 'debugger-mcp-stdio'
export const inject = ['debuggerOperations']

/** Reproducing a bug can take a person a while. */
const ANSWER_TIMEOUT_MS = 3_600_000

export function apply(ctx: Context, { version }: { version: string }): void {
  provideOperation(ctx, serveProbeTools, async (_input, call) => {
    // Whoever can start this process can also run the commands. But it is a model that reads the answers.
    const caller: Caller = { kind: 'human', redact: true }
    const server = createToolServer({
      operations: ctx.debuggerOperations,
      caller,
      version,
      limit: new AnswerLimit(),
      offers: ({ needs }) => needs === 'files',
    })
    const elicit: AskUser = async (message, choices, signal) => {
      const properties = { answer: { type: 'string' as const, enum: choices }, note: { type: 'string' as const } }
      const requestedSchema = { type: 'object' as const, properties, required: ['answer'] }
      const { action, content } = await server.elicitInput(
        { message, requestedSchema },
        { signal, timeout: ANSWER_TIMEOUT_MS },
      )
      const { answer, note } = (action === 'accept' && content) || {}
      return { choice: answer?.toString(), note: note?.toString(), via: 'elicitation' }
    }
    server.oninitialized = () => {
      if (server.getClientCapabilities()?.elicitation) caller.ask = elicit
    }
    await server.connect(new StdioServerTransport())
    await Promise.race([once(process.stdin, 'end'), once(call.signal, 'abort')])
    await server.close()
    return {}
  })
}
