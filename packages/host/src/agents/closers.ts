import { randomUUID } from 'node:crypto'
import { is, type LogEvent } from './dsh.ts'

export type Draft = Omit<LogEvent, 'seq' | 'time'>

function unansweredCalls(step: readonly LogEvent[]): string[] {
  const answered = new Set(step.filter(is('tool/result')).map(({ data }) => data.message.source.callId))
  return step
    .filter(is('assistant/message'))
    .flatMap(({ data }) => data.message.content)
    .flatMap(({ type, id }) => (type === 'tool-call' && id && !answered.has(id) ? [id] : []))
}

function missingResult(position: object, callId: string): Draft {
  const content = [
    { type: 'text', text: 'The session was forked before this call had a result. Its outcome is unknown.' },
  ]
  const message = {
    id: randomUUID(),
    role: 'user',
    source: { kind: 'tool', callId },
    content: [{ type: 'tool-result', toolCallId: callId, isError: true, content }],
  }
  const error = { name: 'ToolOutcomeUnknownError', code: 'TOOL_OUTCOME_UNKNOWN' }
  return { type: 'tool/result', data: { ...position, message, error }, surfaceOp: 'append' }
}

/** What ends a log that is cut inside a turn. DSH takes a seed without them, and a provider then refuses the request. */
export function closersOf(events: readonly LogEvent[]): Draft[] {
  const turn = events.findLast(is('turn/start'))
  if (!turn || events.slice(turn.seq).some(is('turn/end'))) return []
  const endOfTurn = { type: 'turn/end', data: { turn: turn.data.turn, reason: { kind: 'interrupted' } } }
  const step = events.slice(turn.seq).findLast(is('step/start'))
  if (!step || events.slice(step.seq).some(is('step/end'))) return [endOfTurn]
  const results = unansweredCalls(events.slice(step.seq)).map((callId) => missingResult(step.data, callId))
  return [...results, { type: 'step/end', data: step.data }, endOfTurn]
}
