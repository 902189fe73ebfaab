import {
  AUTHORITIES,
  DebuggerError,
  isDebuggerError,
  MCP_META_KEY,
  messageOf,
  systemCodeOf,
  type CallOptions,
  type ErrorCode,
  type JsonSchema,
  type OperationDescriptor,
} from '@dsh-debugger/protocol'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import * as v from 'valibot'
import type { CliApp } from './app.ts'
import type { Connection } from './connection.ts'
import { patientFetch } from './patient-fetch.ts'

export type ClientName = Pick<CliApp, 'name' | 'version'>

const CONNECT_TIMEOUT_MS = 10_000
/** Past the hour that an operation's own time limit can be set to. A host that hangs is caught as we connect. */
export const CALL_TIMEOUT_MS = 3_660_000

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

function explain(error: unknown, { endpoint, token }: Connection): DebuggerError {
  if (isDebuggerError(error)) return error
  const where = endpoint.origin + endpoint.pathname
  if (error instanceof StreamableHTTPError && error.code === 401) {
    const problem = token === undefined ? 'needs a token' : 'refused the token'
    return new DebuggerError('unauthorized', `${where} ${problem}. Give --profile, or the token of that profile.`)
  }
  if (systemCodeOf(error) === 'ECONNREFUSED') {
    return new DebuggerError('host-unreachable', `Nothing listens at ${where}. Start DSH, with mcp.enabled: true.`)
  }
  if (error instanceof StreamableHTTPError && error.code === 413) {
    return new DebuggerError('limit-exceeded', `The request is larger than ${where} accepts.`)
  }
  if (error instanceof StreamableHTTPError && error.code === 503) {
    return new DebuggerError('unavailable', `${where} cannot read its token file. Run: dsh-debugger doctor`)
  }
  // Whatever answered may have echoed the request.
  const cause = (token ? messageOf(error).replaceAll(token, '[REDACTED]') : messageOf(error)).slice(0, 300)
  return new DebuggerError('host-unreachable', `${where} did not answer as dsh-debugger's MCP server does: ${cause}`)
}

/** Connects for one use, so that a host which restarted in between is no different. Nothing is ever sent twice. */
export async function withClient<Value>(
  { name, version }: ClientName,
  connection: Connection,
  use: (client: Client) => Promise<Value>,
): Promise<Value> {
  const headers = connection.token === undefined ? undefined : { authorization: `Bearer ${connection.token}` }
  // A redirect could take the request off loopback.
  const transport = new StreamableHTTPClientTransport(connection.endpoint, {
    requestInit: { headers, redirect: 'error' },
    fetch: patientFetch,
  })
  const client = new Client({ name, version })
  try {
    await client.connect(transport, { timeout: CONNECT_TIMEOUT_MS })
    return await use(client)
  } catch (error) {
    throw explain(error, connection)
  } finally {
    await client.close()
  }
}

export async function listOperations(self: ClientName, connection: Connection): Promise<OperationDescriptor[]> {
  const { tools } = await withClient(self, connection, (client) => client.listTools())
  return tools.flatMap(({ name, description = '', inputSchema, _meta }) => {
    const meta = v.safeParse(ToolMeta, _meta?.[MCP_META_KEY])
    const described = { name, summary: description, needs: 'host', inputSchema: inputSchema as JsonSchema } as const
    return meta.success ? [{ ...described, ...meta.output }] : []
  })
}

export function callOperation(
  self: ClientName,
  connection: Connection,
  { redact = true, ...call }: { name: string; arguments: Record<string, unknown>; redact?: boolean },
  signal?: AbortSignal,
): Promise<unknown> {
  return withClient(self, connection, async (client) => {
    const request = { ...call, _meta: { [MCP_META_KEY]: { whole: true, redact } satisfies CallOptions } }
    const reply = await client.callTool(request, undefined, { timeout: CALL_TIMEOUT_MS, signal })
    const { isError, content, _meta } = v.parse(ToolResult, reply)
    if (!isError) return JSON.parse(content[0].text)
    throw new DebuggerError((_meta?.[MCP_META_KEY]?.code ?? 'tool-failed') as ErrorCode, content[0].text)
  })
}
