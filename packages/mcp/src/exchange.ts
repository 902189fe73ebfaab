import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Caller, OperationsService } from '@dsh-debugger/protocol'
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js'
import { createToolServer } from './tools.ts'

export interface Exchange {
  request: IncomingMessage
  response: ServerResponse
  body: unknown
  caller: Caller
}

/** Stateless: each request has a server of its own, and closing it aborts a call whose client has gone. */
export async function answer(exchange: Exchange, operations: OperationsService, version: string): Promise<void> {
  const { request, response, body, caller } = exchange
  const server = createToolServer(operations, caller, version)
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true })
  response.on('close', () => void server.close().catch(() => {}))
  await server.connect(transport)
  await transport.handleRequest(request, response, body)
}
