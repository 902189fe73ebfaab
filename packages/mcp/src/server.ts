import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { DEFAULT_MCP_PORT, mcpEndpoint, type OperationsService } from '@dsh-debugger/protocol'
import { Refusal, refuse } from '@dsh-debugger/protocol/http'
import { readTokenFile } from '@dsh-debugger/protocol/token'
import { admit } from './guard.ts'

export interface McpOptions {
  /** 0 takes any free port. @defaultValue 43127 */
  port?: number
  /** With a token, every request must present it. */
  token?: string
  /** Wins over `token`. It is read for every request, so a rotated token takes effect at once. */
  tokenFile?: string
  /** What the server gives as its version. */
  version?: string
}

export interface McpServer {
  endpoint: string
  /** Resolves once the port is free again. */
  close(): Promise<void>
}

const MAX_CONNECTIONS = 256
const REQUEST_TIMEOUT_MS = 30_000

/** Serves the operations over Streamable HTTP, on loopback only. Rejects when the port or the token file cannot be had. */
export async function serveMcp(operations: OperationsService, options: McpOptions = {}): Promise<McpServer> {
  const { port = DEFAULT_MCP_PORT, token: fixedToken, tokenFile, version = '0.0.0' } = options
  if (fixedToken === '') throw new TypeError('The MCP token is empty.')
  const readToken = async (): Promise<string | undefined> =>
    tokenFile === undefined ? fixedToken : readTokenFile(tokenFile)
  await readToken()

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const token = await readToken().catch(() => {
      throw new Refusal(503, 'The token file cannot be used. Run: dsh-debugger doctor')
    })
    const body = await admit(request, token)
    // The SDK is large, so the host pays for it at the first request, not at boot.
    const { answer } = await import('./exchange.ts')
    const caller = { kind: 'mcp', authenticated: token !== undefined } as const
    await answer({ request, response, body, caller }, operations, version)
  }

  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
    handle(request, response).catch((error: unknown) => refuse(response, error))
  })
  server.maxConnections = MAX_CONNECTIONS
  await once(server.listen(port, '127.0.0.1'), 'listening')
  // An error event with no listener, such as a failed accept, would end the host.
  server.on('error', () => {})

  const address = server.address()
  return {
    endpoint: mcpEndpoint(typeof address === 'object' && address ? address.port : port),
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
