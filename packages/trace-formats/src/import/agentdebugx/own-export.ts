import type { EventBody } from '@dsh-debugger/session-log'
import type { Run } from '@dsh-debugger/trajectory'
import * as v from 'valibot'
import { RunBuilder } from '../builder.ts'
import { anything, asText, listOf, number, read, string } from '../fields.ts'
import type { Document, Event } from './shapes.ts'

const MAX_DEPTH = 8

const Header = v.object({
  config: v.object({
    provider: string,
    model: string,
    temperature: number,
    maxTokens: number,
    reasoningEffort: string,
  }),
  system: string,
  tools: listOf(v.object({ name: v.string(), description: string, parameters: anything })),
})

/** An event of our own export, as it was. `nested` collects the calls that a program made. */
function restore({ metadata, module = '', input, output, error }: Event, nested: Set<string>): EventBody | undefined {
  const { dsh_event_kind: kind, dsh_turn: turn = 0, dsh_step: step = 0, usage, code, call_id: callId = '' } = metadata
  const failure = error === undefined ? undefined : { code: code ?? 'ERROR', message: error }
  switch (kind) {
    case 'turn-start':
    case 'step-start':
      return { kind, turn, step }
    case 'turn-end':
      return { kind, reason: metadata.reason ?? 'completed', failure }
    case 'step-end':
    case 'retry':
    case 'inherited-end':
    case 'compaction-start':
      return { kind }
    case 'compaction':
      return { kind, usage }
    case 'compaction-end':
      return { kind, error }
    case 'header': {
      const header = read(Header, input)
      return header && { kind, header }
    }
    case 'message':
      return {
        kind,
        message: { role: metadata.role ?? 'user', source: metadata.source ?? 'user', text: asText(input) },
      }
    case 'attempt':
      return { kind, usage, failure, finish: metadata.finish, firstTokenAt: metadata.first_token_at }
    case 'reply': {
      const { reasoning, model, provider, interrupted = false } = metadata
      const message = { role: 'assistant', source: 'model', text: asText(output), reasoning } as const
      return { kind, message, usage, model, provider, interrupted }
    }
    case 'tool-call':
      if (metadata.parent_call_id) nested.add(callId)
      return { kind, callId, name: module, arguments: asText(input), parentCallId: metadata.parent_call_id }
    case 'tool-result': {
      const message = {
        role: 'tool',
        source: 'tool',
        text: error ?? asText(output),
        callId,
        isError: !!failure,
      } as const
      return { kind, message, code, exitCode: metadata.exit_code, isNested: nested.delete(callId) }
    }
    default:
      return undefined
  }
}

export function ownRun(
  id: string,
  sessions: Map<string | undefined, Event[]>,
  about: Document['metadata'],
  depth = 0,
): Run {
  const events = sessions.get(id) ?? []
  sessions.delete(id)
  const run = new RunBuilder()
  const nested = new Set<string>()
  let reply: Extract<EventBody, { kind: 'reply' }> | undefined
  if (about?.title) run.emit({ kind: 'title', title: about.title })
  for (const event of events) {
    const body = restore(event, nested)
    if (body?.kind === 'reply') reply = body
    if (body?.kind === 'tool-call' && reply && !body.parentCallId) {
      ;(reply.message.toolCalls ??= []).push({ callId: body.callId, name: body.name, arguments: body.arguments })
    }
    if (body) run.at(event.seq, event.metadata.untimed ? undefined : event.timestamp).emit(body)
  }
  const byId = new Map(events.map((event) => [event.event_id, event]))
  for (const [childId, own] of depth < MAX_DEPTH ? sessions : []) {
    const caller = own.find(({ metadata }) => metadata.dsh_event_kind === 'turn-start')?.parent_event_id
    const call = caller === undefined ? undefined : byId.get(caller)
    if (!childId || (!call && (depth > 0 || caller !== undefined))) continue
    run.subagents.push({ sessionId: childId, callSeq: call?.seq, run: ownRun(childId, sessions, undefined, depth + 1) })
  }
  const lastInherited = events.findLast(({ metadata }) => metadata.inherited)
  return run.build('agentdebugx', { id, cwd: about?.cwd, seedLength: lastInherited && lastInherited.seq + 1 })
}
