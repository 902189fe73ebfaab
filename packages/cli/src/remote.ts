import {
  AUTHORITIES,
  DebuggerError,
  isDebuggerError,
  MCP_META_KEY,
  messageOf,
  systemCodeOf,
  type ErrorCode,
  type JsonSchema,
  type OperationDescriptor,
} from '@dsh-debugger/protocol'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import * as v from 'valibot'
import type { CliApp, GlobalFlags } from './app.ts'
import { resolveConnection, type Connection } from './connection.ts'

/** A running host, reached through its MCP endpoint. */
export interface Remote {
  list(): Promise<OperationDescriptor[]>
  call(name: string, input: Record<string, unknown>): Promise<unknown>
}

const CONNECT_TIMEOUT_MS = 10_000
const CALL_TIMEOUT_MS = 120_000

const ToolMeta = v.object({
  command: v.optional(v.pipe(v.string(), v.regex(/^[a-z][\w .<>[\]-]*$/))),
  authority: v.picklist(AUTHORITIES),
  outputFields: v.optional(v.array(v.string()), []),
})
const ToolResult = v.object({
  isError: v.optional(v.boolean()),
  content: v.tuple([v.object({ text: v.string() })]),
  _meta: v.optional(v.object({ [MCP_META_KEY]: v.optional(v.object({ code: v.string() })) })),
})

function remoteOf(client: Client): Remote {
  return {
    async list() {
      const { tools } = await client.listTools()
      return tools.flatMap(({ name, description = '', inputSchema, _meta }) => {
        const meta = v.safeParse(ToolMeta, _meta?.[MCP_META_KEY])
        const described = { name, summary: description, needs: 'host', inputSchema: inputSchema as JsonSchema } as const
        return meta.success ? [{ ...described, ...meta.output }] : []
      })
    },
    async call(name, input) {
      const reply = await client.callTool({ name, arguments: input }, undefined, { timeout: CALL_TIMEOUT_MS })
      const { isError, content, _meta } = v.parse(ToolResult, reply)
      if (!isError) return JSON.parse(content[0].text)
      throw new DebuggerError((_meta?.[MCP_META_KEY]?.code ?? 'tool-failed') as ErrorCode, content[0].text)
    },
  }
}

function explain(error: unknown, { endpoint, token }: Connection): DebuggerError {
  if (isDebuggerError(error)) return error
  const where = endpoint.origin + endpoint.pathname
  if (error instanceof StreamableHTTPError && error.code === 401) {
    const problem = token === undefined ? 'needs a token' : 'refused the token'
    return new DebuggerError(
      'unauthorized',
      `${where} ${problem}. Give --token, or --profile to read it from the config.`,
    )
  }
  if (error instanceof Error && systemCodeOf(error.cause) === 'ECONNREFUSED') {
    return new DebuggerError('host-unreachable', `Nothing listens at ${where}. Start DSH, with mcp.enabled: true.`)
  }
  // Whatever answered may have echoed the request.
  const cause = (token ? messageOf(error).replaceAll(token, '[REDACTED]') : messageOf(error)).slice(0, 300)
  return new DebuggerError('host-unreachable', `${where} did not answer as dsh-debugger's MCP server does: ${cause}`)
}

export async function withRemote<Value>(
  app: CliApp,
  flags: GlobalFlags,
  use: (remote: Remote) => Promise<Value>,
): Promise<Value> {
  const connection = await resolveConnection(app, flags)
  const headers = connection.token === undefined ? undefined : { authorization: `Bearer ${connection.token}` }
  // A redirect could take the request off loopback.
  const transport = new StreamableHTTPClientTransport(connection.endpoint, {
    requestInit: { headers, redirect: 'error' },
  })
  const client = new Client({ name: app.name, version: app.version })
  try {
    await client.connect(transport, { timeout: CONNECT_TIMEOUT_MS })
    return await use(remoteOf(client))
  } catch (error) {
    throw explain(error, connection)
  } finally {
    await client.close()
  }
}
