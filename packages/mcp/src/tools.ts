import {
  DebuggerError,
  MCP_INSTRUCTIONS,
  MCP_META_KEY,
  READ_MORE,
  settle,
  type Caller,
  type CallOptions,
  type OperationDescriptor,
  type OperationsService,
} from '@dsh-debugger/protocol'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { CallToolRequestSchema, ListToolsRequestSchema, type Tool } from '@modelcontextprotocol/sdk/types.js'
import { isRecord } from './size/cut.ts'
import type { AnswerLimit } from './size/limit.ts'

function annotationsOf({ authority, may = [] }: OperationDescriptor): Tool['annotations'] {
  const onlyReads = authority === 'metadata' || authority === 'content'
  return { readOnlyHint: onlyReads && !may.length, openWorldHint: may.some((effect) => effect !== 'write') }
}

function toolOf(operation: OperationDescriptor): Tool {
  const { name, summary, inputSchema, authority, command, outputFields } = operation
  return {
    name,
    description: summary,
    inputSchema: { ...inputSchema, type: 'object' },
    annotations: annotationsOf(operation),
    // Lets a CLI offer a command for an operation that it was not built with.
    _meta: { [MCP_META_KEY]: { command, authority, outputFields } },
  }
}

export interface ToolServerOptions {
  operations: OperationsService
  caller: Caller
  version: string
  /** It outlasts the server, since it holds what answers left out. */
  limit: AnswerLimit
  offers?(operation: OperationDescriptor): boolean
}

/** An MCP server whose tools are the operations that `caller` may use. */
export function createToolServer({ operations, caller, version, limit, offers }: ToolServerOptions): Server {
  // The instructions name tools that a narrowed server may lack.
  const instructions = offers ? undefined : MCP_INSTRUCTIONS
  const server = new Server({ name: 'dsh-debugger', version }, { capabilities: { tools: {} }, instructions })
  const offered = (): OperationDescriptor[] =>
    operations.list(caller).filter((operation) => offers?.(operation) ?? true)
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [...offered().map(toolOf), READ_MORE] }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    const { name: tool, arguments: input } = params
    const asked: CallOptions = Object(params._meta?.[MCP_META_KEY])
    const whole = asked.whole === true
    const outcome = await settle(async () => {
      if (tool === READ_MORE.name) return limit.readMore(input)
      if (offers && !offered().some(({ name }) => name === tool))
        throw new DebuggerError('unknown-operation', 'There is no such tool here.')
      const redact = typeof asked.redact === 'boolean' ? asked.redact : caller.redact
      const asking = { ...caller, redact, ...(caller.kind === 'mcp' && { whole }) }
      const value = await operations.call(tool, whole ? input : limit.narrow(tool, input), asking, signal)
      return whole ? value : limit.fit(tool, value ?? null)
    })
    if (!outcome.ok) {
      const { code, message } = outcome.error
      const text = whole ? message : limit.fitError(message)
      return { isError: true, content: [{ type: 'text', text }], _meta: { [MCP_META_KEY]: { code } } }
    }
    const { value } = outcome
    const text = JSON.stringify(value ?? null)
    return { content: [{ type: 'text', text }], ...(isRecord(value) && { structuredContent: value }) }
  })
  return server
}
