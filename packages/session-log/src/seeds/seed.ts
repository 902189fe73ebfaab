import { DebuggerError } from '@dsh-debugger/protocol'
import type { ForkRequest } from '@dsh-debugger/protocol/host'
import { findCall, withResult } from './calls.ts'
import { closersOf } from './closers.ts'
import { messageFrom } from './messages.ts'
import { is, type Log, type LogEvent, type Message, type Selection } from './records.ts'

export interface Seed {
  stepIndex: number
  boundarySeq: number
  events: LogEvent[]
  /** What the first new step is sent. */
  inputs: Message[]
  laterPrompts: Message[]
  /** Whether the model has anything to answer. */
  moves: boolean
  /** The model that the source used at that step. */
  selection?: Selection
}

const PERMISSION_EVENTS = ['permission/preset', 'sandbox/mode', 'approval/policy']

const isPrompt = ({ source }: Message): boolean => source.kind === 'user'

function chooseStep(events: readonly LogEvent[], starts: LogEvent[], { stepIndex, edit }: ForkRequest): number {
  const refuse = (message: string): never => {
    throw new DebuggerError('invalid-arguments', message)
  }
  if (stepIndex !== undefined && stepIndex > starts.length)
    refuse(`The session has ${starts.length} steps, so stepIndex can be 0 to ${starts.length}.`)
  if (!edit) return stepIndex ?? starts.length
  if (!findCall(events, edit.callSeq).results.length) refuse(`The call at seq ${edit.callSeq} has no result yet.`)
  const earliest = starts.filter(({ seq }) => seq < edit.callSeq).length
  if (stepIndex !== undefined && stepIndex < earliest)
    refuse(`The model first sees that result at step ${earliest}. Fork there or later.`)
  return stepIndex ?? earliest
}

/** How many events come before a step, and before its turn if it opens one. */
function lengthBefore(events: readonly LogEvent[], start: LogEvent): number {
  const edge = events.slice(0, start.seq).findLast(({ type }) => type === 'turn/start' || type === 'step/end')
  return !edge ? start.seq : edge.type === 'turn/start' ? edge.seq : edge.seq + 1
}

/** Messages that came through the inbox. The others are added by plugins at each step, and will be again. */
function deliveredIn(events: readonly LogEvent[], from: number, to?: number): Message[] {
  const queued = events.filter(is('agent/inbox/spliced')).flatMap(({ data }) => data.inserted ?? [])
  const ids = new Set(queued.map(({ id }) => id))
  return events
    .slice(from, to)
    .filter(is('user/message'))
    .filter(({ data, surfaceOp }) => surfaceOp === 'append' && (isPrompt(data) || ids.has(data.id)))
    .map(({ data }) => ({ ...data, id: crypto.randomUUID(), ...(isPrompt(data) && { source: { kind: 'user' } }) }))
}

export function seedOf(log: Log, request: ForkRequest): Seed {
  const { header, events: source } = log
  const { edit, instruction, resendsLaterPrompts } = request
  const starts = source.filter(is('step/start'))
  const stepIndex = chooseStep(source, starts, request)
  const [start, nextStart] = starts.slice(stepIndex)
  const length = start ? lengthBefore(source, start) : source.length
  const kept = (edit ? withResult(log, edit.callSeq, edit.text) : source).slice(0, length)

  // The fork may do what its source may do now, not what it once could.
  const permissions = PERMISSION_EVENTS.flatMap((type) => source.slice(length).findLast((at) => at.type === type) ?? [])
  const time = kept.at(-1)?.time ?? Date.now()
  const added = [...closersOf({ header, events: kept }), ...permissions].map((event, at) => ({
    ...event,
    seq: length + at,
    time,
  }))
  const events = [...kept, ...added]

  const recorded = deliveredIn(source, length, nextStart?.seq)
  const inputs = instruction
    ? [...recorded.filter((message) => !isPrompt(message)), messageFrom({ kind: 'user' }, instruction)]
    : recorded
  const lastSaid = events.findLast(({ surfaceOp }) => surfaceOp === 'append')
  return {
    stepIndex,
    boundarySeq: length - 1,
    events,
    inputs,
    laterPrompts: resendsLaterPrompts && nextStart ? deliveredIn(source, nextStart.seq).filter(isPrompt) : [],
    moves:
      inputs.length > 0 || start !== undefined || (lastSaid !== undefined && lastSaid.type !== 'assistant/message'),
    selection: source.slice(0, nextStart?.seq).findLast(is('request/header'))?.data.header.config,
  }
}
