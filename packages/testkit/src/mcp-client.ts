import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport, type StdioServerParameters } from '@modelcontextprotocol/sdk/client/stdio.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js'

/** The official SDK's client, connected. */
export async function connectMcp(endpoint: string, token?: string): Promise<Client> {
  const client = new Client({ name: 'testkit', version: '0' })
  const headers = token === undefined ? undefined : { authorization: `Bearer ${token}` }
  await client.connect(new StreamableHTTPClientTransport(new URL(endpoint), { requestInit: { headers } }))
  return client
}

/** The same client, over the stdio of a server that it starts. `output` is all that the server has said. `elicit` plays the user. */
export async function connectStdio(
  server: StdioServerParameters,
  elicit?: () => Record<string, string>,
): Promise<{ client: Client; output: string[] }> {
  const client = new Client({ name: 'testkit', version: '0' }, { capabilities: elicit && { elicitation: {} } })
  if (elicit) client.setRequestHandler(ElicitRequestSchema, () => ({ action: 'accept', content: elicit() }))
  const transport = new StdioClientTransport({ ...server, stderr: 'pipe' })
  const output: string[] = []
  transport.stderr?.on('data', (chunk) => output.push(String(chunk)))
  transport.onmessage = (message) => output.push(JSON.stringify(message))
  await client.connect(transport)
  return { client, output }
}

/** Returns a tool's whole structured result, as a program asks for it, and throws its text when it fails. */
export async function callTool<Result>(
  client: Client,
  name: string,
  input: Record<string, unknown> = {},
): Promise<Result> {
  const { isError, content, structuredContent } = await client.callTool({
    name,
    arguments: input,
    _meta: { 'dsh-debugger': { whole: true } },
  })
  if (isError) throw new Error(Array.isArray(content) ? content[0]?.text : `${name} failed`)
  return structuredContent as Result
}
