import type { IncomingHttpHeaders, ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Reply } from './reply.ts'
import type { ChatRequest } from './request.ts'
import type { Usage } from './usage.ts'

/** A reply as server-sent events. With no `end`, the connection drops where that would be. */
export interface Stream {
  deltas: string[]
  end?: string
}

/** One provider protocol. */
export interface Wire {
  path: string
  /** No body means that it is no request of this wire. A refusal is by a rule that this wire alone has. */
  read(raw: string, headers: IncomingHttpHeaders): { body?: ChatRequest; refusal?: string }
  stream(reply: Reply, usage: Usage | undefined, nextCallId: () => string): Stream
  error(status: number, message: string): object
}

export async function streamReply(response: ServerResponse, reply: Reply, { deltas, end }: Stream): Promise<void> {
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  if (reply.firstTokenMs) await sleep(reply.firstTokenMs)
  for (const delta of deltas) {
    response.write(delta)
    if (reply.deltaMs) await sleep(reply.deltaMs)
  }
  if (end) response.end(end)
  else response.write('\n', () => response.destroy())
}
