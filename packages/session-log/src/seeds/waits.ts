import { is, type LogEvent } from './records.ts'

/** What a running turn waits for, as far as its log shows. `subject` is a tool's name, or `approval`. */
export interface LoggedWait {
  on: 'tool' | 'model' | 'person' | 'host'
  subject?: string
  since: number
}

const ASKING_TOOLS = new Set(['ask_user_question', 'exit_plan_mode'])
const ASKS_THE_MODEL = new Set(['step/start', 'llm/retry', 'llm/retry-started', 'compaction/start'])
const HAS_ITS_ANSWER = new Set(['turn/start', 'assistant/message', 'tool/result', 'step/end', 'compaction/end'])

/** `events` go back at least to the start of the turn's last step. */
export function waitIn(events: readonly LogEvent[]): LoggedWait | undefined {
  const idOf = ({ data }: LogEvent): unknown => Object(data).id
  const decided = new Set(events.filter(({ type }) => type === 'approval/decided').map(idOf))
  const asked = events.find((event) => event.type === 'approval/asked' && !decided.has(idOf(event)))
  if (asked) return { on: 'person', subject: 'approval', since: asked.time }

  const answered = new Set(events.filter(is('tool/result')).map(({ data }) => data.message.source.callId))
  const calls = events.filter(is('tool/call')).filter(({ data }) => !answered.has(data.callId))
  const question = calls.find(({ data }) => ASKING_TOOLS.has(data.name))
  const call = question ?? calls[0]
  if (call) {
    const decision = events.findLast(({ type }) => type === 'approval/decided')
    return {
      on: question ? 'person' : 'tool',
      subject: call.data.name,
      since: Math.max(call.time, decision?.time ?? 0),
    }
  }
  const last = events.findLast(({ type }) => ASKS_THE_MODEL.has(type) || HAS_ITS_ANSWER.has(type))
  return last && { on: ASKS_THE_MODEL.has(last.type) ? 'model' : 'host', since: last.time }
}
