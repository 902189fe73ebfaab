import type { ServerResponse } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Usage } from './usage.ts'

export interface ScriptedCall {
  name: string
  /** A string is sent as it is, valid JSON or not. */
  args: object | string
  id?: string
}

/** One answer of the model, to one request. */
export interface Reply {
  reasoning?: string
  /** Streamed a word at a time. */
  text?: string
  calls?: ScriptedCall[]
  /** Replaces the finish reason, as with `length`. */
  finish?: string
  /** An HTTP status to fail with, or `disconnect` to drop the stream before its end. */
  fail?: number | 'disconnect'
  errorMessage?: string
  /** Nothing is sent until this settles. */
  after?: Promise<unknown>
  firstTokenMs?: number
  deltaMs?: number
}

const words = (text = ''): string[] => text.match(/\s*\S+\s*/g) ?? []
const argumentText = ({ args }: ScriptedCall): string => (typeof args === 'string' ? args : JSON.stringify(args))

export function outputOf({ reasoning = '', text = '', calls = [] }: Reply): string {
  return reasoning + text + calls.map(argumentText).join('')
}

function deltasOf(reply: Reply, nextCallId: () => string): object[] {
  const callDeltas = (reply.calls ?? []).flatMap((call, index) => [
    { tool_calls: [{ index, id: call.id ?? nextCallId(), function: { name: call.name, arguments: '' } }] },
    ...(argumentText(call).match(/.{1,24}/gsu) ?? []).map((part) => ({
      tool_calls: [{ index, function: { arguments: part } }],
    })),
  ])
  return [
    ...words(reply.reasoning).map((word) => ({ reasoning_content: word })),
    ...words(reply.text).map((word) => ({ content: word })),
    ...callDeltas,
  ]
}

export function sendError(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error: { message } }))
}

/** Streams a reply as server-sent events. Without `usage`, the connection drops where the finish would be. */
export async function streamReply(
  response: ServerResponse,
  reply: Reply,
  usage: Usage | undefined,
  nextCallId: () => string,
): Promise<void> {
  const send = (data: object): boolean => response.write(`data: ${JSON.stringify(data)}\n\n`)
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  if (reply.firstTokenMs) await sleep(reply.firstTokenMs)
  for (const delta of deltasOf(reply, nextCallId)) {
    send({ choices: [{ index: 0, delta }] })
    if (reply.deltaMs) await sleep(reply.deltaMs)
  }
  if (!usage) return void response.write('\n', () => response.destroy())
  const finish = reply.finish ?? (reply.calls?.length ? 'tool_calls' : 'stop')
  send({ choices: [{ index: 0, delta: {}, finish_reason: finish }], usage })
  response.end('data: [DONE]\n\n')
}
