/** Chat completions, which DSH sends up to 0.1.5. */
import * as v from 'valibot'
import { argumentParts, finishOf, words, type Reply } from './reply.ts'
import { ChatRequest } from './request.ts'
import type { Wire } from './wire.ts'

const event = (data: object): string => `data: ${JSON.stringify(data)}\n\n`

function deltasOf(reply: Reply, nextCallId: () => string): object[] {
  const callDeltas = (reply.calls ?? []).flatMap((call, index) => [
    { tool_calls: [{ index, id: call.id ?? nextCallId(), function: { name: call.name, arguments: '' } }] },
    ...argumentParts(call).map((part) => ({ tool_calls: [{ index, function: { arguments: part } }] })),
  ])
  return [
    ...words(reply.reasoning).map((word) => ({ reasoning_content: word })),
    ...words(reply.text).map((word) => ({ content: word })),
    ...callDeltas,
  ]
}

export const chatWire: Wire = {
  path: '/chat/completions',
  read(raw) {
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), ChatRequest), raw)
    return parsed.success ? { body: parsed.output } : {}
  },
  stream: (reply, usage, nextCallId) => ({
    deltas: deltasOf(reply, nextCallId).map((delta) => event({ choices: [{ index: 0, delta }] })),
    end:
      usage &&
      `${event({ choices: [{ index: 0, delta: {}, finish_reason: finishOf(reply) }], usage })}data: [DONE]\n\n`,
  }),
  error: (_status, message) => ({ error: { message } }),
}
