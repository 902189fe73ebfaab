import { resultMessage } from './messages.ts'
import { is, type Block, type Draft, type Log, type LogEvent, type Position } from './records.ts'

const NO_RESULT = 'The session was forked before this call had a result. Its outcome is unknown.'

/** From this format on, what waits in the inbox at the cut would be delivered in the fork too. */
const INHERITS_INBOX = 2

function unansweredCalls(step: readonly LogEvent[]): Block[] {
  const answered = new Set(step.filter(is('tool/result')).map(({ data }) => data.message.source.callId))
  return step
    .filter(is('assistant/message'))
    .flatMap(({ data }) => data.message.content)
    .filter(({ type, id }) => type === 'tool-call' && id && !answered.has(id))
}

/** Later formats refuse a result that cites no call, so one that had not started gets its call first. */
function missingResults({ header, events }: Log, stepSeq: number, position: Position): Draft[] {
  const step = events.slice(stepSeq)
  const drafts: Draft[] = []
  for (const { id: callId = '', name, arguments: args } of unansweredCalls(step)) {
    const started = step.filter(is('tool/call')).find(({ data }) => data.callId === callId)
    const callSeq = started?.seq ?? events.length + drafts.length
    if (!started) drafts.push({ type: 'tool/call', data: { ...position, callId, name, arguments: args } })
    const message = resultMessage(header.version, callId, NO_RESULT, true)
    const error = { name: 'ToolOutcomeUnknownError', code: 'TOOL_OUTCOME_UNKNOWN' }
    drafts.push({
      type: 'tool/result',
      data: { ...position, message, error },
      surfaceOp: 'append',
      sourceEventSeqs: [callSeq],
    })
  }
  return drafts
}

function endOfTurn(log: Log): Draft[] {
  const { events } = log
  const turn = events.findLast(is('turn/start'))
  if (!turn || events.slice(turn.seq).some(is('turn/end'))) return []
  const turnEnd = { type: 'turn/end', data: { turn: turn.data.turn, reason: { kind: 'interrupted' } } }
  const step = events.slice(turn.seq).findLast(is('step/start'))
  if (!step || events.slice(step.seq).some(is('step/end'))) return [turnEnd]
  return [...missingResults(log, step.seq, step.data), { type: 'step/end', data: step.data }, turnEnd]
}

function emptyingOfInbox({ header, events }: Log): Draft[] {
  if (header.version < INHERITS_INBOX) return []
  const waiting = new Map<string, number>()
  for (const { data } of events.filter(is('agent/inbox/spliced')))
    waiting.set(data.target, (waiting.get(data.target) ?? 0) + (data.inserted?.length ?? 0) - (data.removedCount ?? 0))
  return [...waiting]
    .filter(([, count]) => count > 0)
    .map(([target, removedCount]) => ({
      type: 'agent/inbox/spliced',
      data: { target, start: 0, removedCount, inserted: [] },
    }))
}

/** What ends a log that is cut short. DSH takes a seed without them, and a provider then refuses the request. */
export function closersOf(log: Log): Draft[] {
  return [...endOfTurn(log), ...emptyingOfInbox(log)]
}
