import {
  DebuggerError,
  MCP_INSTRUCTIONS,
  MCP_META_KEY,
  settle,
  type Caller,
  type OperationDescriptor,
  type OperationsService,
} from '@dsh-debugger/protocol'
import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { CallToolRequestSchema, ListToolsRequestSchema, type Tool } from '@modelcontextprotocol/sdk/types.js'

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

/** An MCP server whose tools are the operations that `caller` may use. */
export function createToolServer(
  operations: OperationsService,
  caller: Caller,
  version: string,
  offers?: (operation: OperationDescriptor) => boolean,
): Server {
  // The instructions name tools that a narrowed server may lack.
  const instructions = offers ? undefined : MCP_INSTRUCTIONS
  const server = new Server({ name: 'dsh-debugger', version }, { capabilities: { tools: {} }, instructions })
  const offered = (): OperationDescriptor[] =>
    operations.list(caller).filter((operation) => offers?.(operation) ?? true)
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: offered().map(toolOf) }))
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    const outcome = await settle(() => {
      if (offers && !offered().some(({ name }) => name === params.name))
        throw new DebuggerError('unknown-operation', 'There is no such tool here.')
      return operations.call(params.name, params.arguments, caller, signal)
    })
    if (!outcome.ok) {
      const { code, message } = outcome.error
      return { isError: true, content: [{ type: 'text', text: message }], _meta: { [MCP_META_KEY]: { code } } }
    }
    const { value } = outcome
    const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value)
    const text = JSON.stringify(value ?? null)
    return { content: [{ type: 'text', text }], ...(isRecord && { structuredContent: value }) }
  })
  return server
}
