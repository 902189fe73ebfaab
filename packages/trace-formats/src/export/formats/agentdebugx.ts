import type { Failure, RunEvent } from '@dsh-debugger/session-log'
import { parseArguments, type Run } from '@dsh-debugger/trajectory'
import { toJson, type Exporter } from '../exporter.ts'

interface Body {
  event_type: string
  module?: string
  input?: unknown
  output?: unknown
  error?: string
  /** What AgentDebugX has no field for, and our importer reads back. */
  metadata?: object
}

const iso = (ms: number | undefined): string | undefined => (ms !== undefined && new Date(ms).toJSON()) || undefined
const failed = (event_type: string, failure: Failure | undefined, metadata: object): Body => ({
  event_type,
  error: failure?.message,
  metadata: { ...metadata, code: failure?.code },
})

function bodyOf(event: RunEvent): Body | undefined {
  switch (event.kind) {
    case 'turn-start':
      return { event_type: 'run.start' }
    case 'turn-end':
      return failed('agent.step', event.failure, { reason: event.reason })
    case 'step-start':
    case 'step-end':
    case 'retry':
    case 'inherited-end':
    case 'compaction-start':
      return { event_type: 'agent.step' }
    case 'compaction':
      return { event_type: 'agent.step', metadata: { usage: event.usage } }
    case 'compaction-end':
      return { event_type: 'agent.step', error: event.error }
    case 'message': {
      const { text, role, source } = event.message
      return { event_type: 'observation', input: text, metadata: { role, source } }
    }
    case 'header':
      return { event_type: 'llm.call', input: event.header }
    case 'attempt': {
      const { failure, usage, finish, firstTokenAt } = event
      return failed('llm.call', failure, { usage, finish, first_token_at: firstTokenAt })
    }
    case 'reply': {
      const { message, usage, model, provider, interrupted } = event
      const metadata = { usage, model, provider, interrupted, reasoning: message.reasoning }
      return { event_type: 'llm.response', output: message.text, metadata }
    }
    case 'tool-call': {
      const metadata = { call_id: event.callId, parent_call_id: event.parentCallId }
      return { event_type: 'tool.call', module: event.name, input: parseArguments(event.arguments), metadata }
    }
    case 'tool-result': {
      const { text, isError, callId } = event.message
      const metadata = { call_id: callId, code: event.code, exit_code: event.exitCode }
      if (isError) return { event_type: 'error', error: text || 'The call failed.', metadata }
      return { event_type: 'tool.result', output: text, metadata }
    }
    default:
      return undefined
  }
}

/** A subagent's events follow its parent's, under its own session id as the agent's name. */
function eventsOf(run: Run, traceId: string, startedBy?: { event?: string }): object[] {
  const { id, seedLength = 0, createdAt } = run.header
  const calls = new Map<string | undefined, { id: string; name: string }>()
  const callAt = new Map<string, string>()
  const uses = new Map<number, number>()
  let [turn, step, stepIndex] = [0, 0, -1]
  const own = run.trajectory.events.flatMap((event) => {
    const body = bodyOf(event)
    if (!body) return []
    const { kind, seq, time } = event
    const nth = uses.get(seq) ?? 0
    uses.set(seq, nth + 1)
    const eventId = `dsh_${id}_evt_${seq}${nth ? `_${nth}` : ''}`
    if (event.kind === 'turn-start') [turn, step] = [event.turn, 0]
    if (event.kind === 'step-start') [step, stepIndex] = [event.step, stepIndex + 1]
    if (event.kind === 'tool-call') {
      calls.set(event.callId, { id: eventId, name: event.name })
      callAt.set(`${seq} ${event.callId}`, eventId).set(`${seq} `, eventId)
    }
    const call = event.kind === 'tool-result' ? calls.get(event.message.callId) : undefined
    const flags = { inherited: seq < seedLength || undefined, untimed: time === undefined || undefined }
    const place = { dsh_session_id: id, dsh_event_kind: kind, dsh_seq: seq, dsh_turn: turn, dsh_step: step }
    return {
      trace_id: traceId,
      event_id: eventId,
      parent_event_id: call?.id ?? (kind === 'turn-start' ? startedBy?.event : undefined),
      agent_name: startedBy ? id : 'agent',
      step_index: step ? stepIndex : undefined,
      timestamp: iso(time ?? (createdAt || undefined)),
      module: call?.name,
      ...body,
      metadata: { ...place, ...flags, ...body.metadata },
    }
  })
  const children = (run.subagents ?? []).flatMap(({ run: child, callSeq, callId = '' }) =>
    child ? eventsOf(child, traceId, { event: callAt.get(`${callSeq} ${callId}`) }) : [],
  )
  return [...own, ...children]
}

/** An AgentDebugX trajectory, on one line, so that files can be joined into a JSONL store. */
export const agentDebugX: Exporter = {
  format: 'agentdebugx',
  extension: 'agentdebugx.json',
  render(run) {
    const { header, trajectory, recordedOutcome: outcome } = run
    const traceId = `dsh_${header.id}`
    const scored = outcome && {
      status: outcome.status,
      result_score: outcome.resultScore,
      is_infeasible: outcome.isInfeasible,
    }
    return toJson({
      trace_id: traceId,
      goal: trajectory.entries.find(({ message }) => message.source === 'user')?.message.text,
      framework: run.format === 'dsh' ? 'deepseek-harness' : run.format,
      started_at: iso(header.createdAt || undefined),
      ended_at: iso(trajectory.events.at(-1)?.time),
      metadata: {
        dsh_debugger_version: 1,
        dsh_session_id: header.id,
        cwd: header.cwd,
        title: trajectory.title,
        dsh_findings: run.reports?.diagnosis?.findings,
        ...scored,
      },
      events: eventsOf(run, traceId),
    })
  },
}
