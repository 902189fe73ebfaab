import { senderOf } from './messages.ts'
import { is, type LogEvent } from './records.ts'

/** What a record says of the request that is being built. */
export type Milestone =
  | { kind: 'position'; turn: number; step: number }
  | { kind: 'message'; sender: string | undefined }
  /** Up to format 2 one record has both. Later the prompt is a message of its own. */
  | { kind: 'request'; system?: string; tools?: string[] }
  | { kind: 'step-ended' | 'turn-ended' }

const [isTurn, isStep, isMessage] = [is('turn/start'), is('step/start'), is('user/message')]
const [isPrompt, isHeader] = [is('system/message'), is('request/header')]

export function milestoneOf(event: LogEvent): Milestone | undefined {
  if (isTurn(event)) return { kind: 'position', turn: event.data.turn, step: 0 }
  if (isStep(event)) return { kind: 'position', ...event.data }
  if (isMessage(event)) return { kind: 'message', sender: senderOf(event.data) }
  if (isHeader(event)) {
    const { system, tools = [] } = event.data.header
    return { kind: 'request', system, tools: tools.map(({ name }) => name) }
  }
  if (isPrompt(event)) {
    const system = event.data.message.content.map(({ text }) => text).join('')
    // An empty one only withdraws an earlier prompt.
    return system ? { kind: 'request', system } : undefined
  }
  if (event.type === 'step/end') return { kind: 'step-ended' }
  return event.type === 'turn/end' ? { kind: 'turn-ended' } : undefined
}

/** The latest system prompt, on a host that logs it as a message. */
export function promptInForce(events: readonly LogEvent[]): string | undefined {
  const event = events.findLast((one) => isPrompt(one) && milestoneOf(one))
  const milestone = event && milestoneOf(event)
  return milestone?.kind === 'request' ? milestone.system : undefined
}
