/** Anthropic Messages, which DSH sends from 0.2. */
import * as v from 'valibot'
import { messagesRefusal, MessagesRequest, toChat } from './messages-request.ts'
import { argumentParts, finishOf, words, type Reply } from './reply.ts'
import type { Usage } from './usage.ts'
import type { Wire } from './wire.ts'

const STOP_REASONS: Record<string, string> = { stop: 'end_turn', tool_calls: 'tool_use', length: 'max_tokens' }
const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  429: 'rate_limit_error',
}

const event = (type: string, data: object = {}): string =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`

function blocksOf(
  { reasoning, text, calls = [] }: Reply,
  nextCallId: () => string,
): [start: object, deltas: object[]][] {
  const said: [object, object[]][] = [
    [
      { type: 'thinking', thinking: '' },
      [
        ...words(reasoning).map((thinking) => ({ type: 'thinking_delta', thinking })),
        ...(reasoning ? [{ type: 'signature_delta', signature: `signed-${reasoning.length}` }] : []),
      ],
    ],
    [{ type: 'text', text: '' }, words(text).map((word) => ({ type: 'text_delta', text: word }))],
  ]
  return [
    ...said.filter(([, deltas]) => deltas.length),
    ...calls.map((call): [object, object[]] => [
      { type: 'tool_use', id: call.id ?? nextCallId(), name: call.name, input: {} },
      argumentParts(call).map((part) => ({ type: 'input_json_delta', partial_json: part })),
    ]),
  ]
}

function ending(reply: Reply, { prompt_tokens, prompt_cache_hit_tokens, completion_tokens }: Usage): string {
  const usage = {
    input_tokens: prompt_tokens - prompt_cache_hit_tokens,
    cache_read_input_tokens: prompt_cache_hit_tokens,
    output_tokens: completion_tokens,
  }
  const delta = { stop_reason: STOP_REASONS[finishOf(reply)] ?? finishOf(reply) }
  return event('message_delta', { delta, usage }) + event('message_stop')
}

export const messagesWire: Wire = {
  path: '/v1/messages',
  read(raw, headers) {
    const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), MessagesRequest), raw)
    if (!success) return {}
    const refusal = headers['anthropic-version'] ? messagesRefusal(output) : 'the anthropic-version header is missing'
    return { body: toChat(output), refusal }
  },
  stream: (reply, usage, nextCallId) => ({
    deltas: [
      event('message_start', { message: { type: 'message', role: 'assistant', content: [], usage: {} } }),
      ...blocksOf(reply, nextCallId).flatMap(([start, deltas], index) => [
        event('content_block_start', { index, content_block: start }),
        ...deltas.map((delta) => event('content_block_delta', { index, delta })),
        event('content_block_stop', { index }),
      ]),
    ],
    end: usage && ending(reply, usage),
  }),
  error: (status, message) => ({ type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } }),
}
