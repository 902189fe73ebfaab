/** The events of DSH's features in formats 0 to 2: approvals, commands, goals, hooks, schedules, subagents and teams. */
import * as v from 'valibot'
import { blocks } from './frozen-messages.ts'
import { anything, by, count, exactly, maybe, name, oneOf, positive, text, type Shape } from './parts.ts'

/** The version of `subagent/descriptor` that a migration takes. The one before it has the same members. */
export const DESCRIPTOR_VERSION = 3

const first = v.literal(1)

function goal(): Shape {
  const ref = { id: name, revision: positive }
  const state = { ...ref, objective: name, maxGoalRounds: positive }
  const snapshot = by('phase', {
    'active paused complete': state,
    blocked: { ...state, blockedReason: exactly({ code: name, message: name }) },
  })
  const base = { kind: v.literal('goal/change'), version: first }
  return by('operation', {
    clear: { ...base, cleared: exactly(ref), clearedAt: count },
    'create edit pause resume complete block': {
      ...base,
      goal: snapshot,
      roundsStarted: count,
      createdAt: count,
      updatedAt: count,
    },
  })
}

function schedule(): Shape {
  const id = v.pipe(
    name,
    v.check((value) => value === value.trim()),
  )
  const instant = v.pipe(
    text,
    v.check((value) => /^(?!0000)\d/.test(value) && new Date(value).toJSON() === value),
  )
  const entry = { id, prompt: name, scheduledAt: instant }
  const kinds = {
    at: entry,
    after: { ...entry, afterSeconds: positive },
    every: { ...entry, everySeconds: v.pipe(count, v.minValue(300)) },
  }
  return by('operation', {
    create: { version: first, schedule: by('kind', kinds) },
    delete: { version: first, id },
    dispatch: { version: first, id, acceptedAt: maybe(instant) },
  })
}

function subagents(): Record<string, Shape> {
  const base = { version: v.literal(DESCRIPTOR_VERSION), provider: name }
  const names = maybe(v.array(name))
  const toolFilter = v.pipe(
    exactly({ allow: names, deny: names }),
    v.check(({ allow, deny }) => Boolean(allow ?? deny)),
  )
  const continuable = v.pipe(
    exactly({
      ...base,
      mode: anything,
      label: name,
      agentProvider: maybe(name),
      agentModel: maybe(name),
      agentReasoningEffort: maybe(name),
      persona: maybe(name),
      toolFilter: maybe(toolFilter),
    }),
    v.check(({ agentProvider, agentModel }) => !agentProvider === !agentModel),
  )
  const allowedModels = v.pipe(
    v.array(exactly({ provider: name, model: name })),
    v.nonEmpty(),
    v.check((all) => new Set(all.map(({ provider, model }) => JSON.stringify([provider, model]))).size === all.length),
  )
  const agent = { runId: name, seq: positive }
  return {
    'subagent/descriptor': by('mode', { 'one-shot': { ...base, label: maybe(text) }, continuable }),
    'subagent/model-selection-policy': exactly({ allowedModels }),
    'tool-workflow/run-start': exactly({ runId: name, name }),
    'tool-workflow/run-end': exactly({ runId: name, stopReason: oneOf('completed cancelled error') }),
    'tool-workflow/agent-start': exactly({ ...agent, label: text, childId: name, phase: maybe(text) }),
    'tool-workflow/agent-end': exactly({ ...agent, outcome: oneOf('completed failed cancelled') }),
  }
}

function teams(): Record<string, Shape> {
  const team = { version: first, teamId: name }
  const member = { id: name, name: text, description: text, provider: text, context: oneOf('fresh fork') }
  const task = {
    id: name,
    revision: positive,
    subject: text,
    description: text,
    ownerId: maybe(name),
    blockedBy: v.array(name),
    writeScopes: v.array(text),
  }
  const message = {
    id: name,
    senderId: name,
    senderName: text,
    targetId: name,
    delivery: oneOf('quiet wakeup'),
    content: blocks,
  }
  return {
    'team/member': exactly({
      ...team,
      member: exactly({ ...member, phase: oneOf('provisioning active failed'), error: maybe(text) }),
    }),
    'team/task': exactly({
      ...team,
      task: exactly({ ...task, status: oneOf('pending in_progress completed deleted') }),
    }),
    'team/message/queued': exactly({ ...team, message: exactly(message) }),
    'team/message/delivered': exactly({ ...team, messageId: name, targetId: name }),
  }
}

function webSearch(): Shape {
  const one = (entries: v.ObjectEntries): Shape => v.pipe(v.array(exactly(entries)), v.length(1))
  const messages = one({ role: v.literal('user'), content: one({ type: v.literal('text'), text }) })
  const tools = one({ type: v.literal('web_search_20250305'), name: v.literal('web_search'), max_uses: positive })
  return exactly({
    endpoint: name,
    apiVersion: name,
    body: exactly({ model: name, max_tokens: positive, messages, tools }),
  })
}

export function frozenFeatures(): Record<string, Shape> {
  const hook = { turn: count, point: name, handlerId: name }
  const rated = {
    messageId: text,
    rating: oneOf('positive negative'),
    version: text,
    createdAt: count,
    updatedAt: count,
    note: maybe(text),
  }
  return {
    ...subagents(),
    ...teams(),
    'approval/asked': exactly({ id: name, toolName: name, callId: maybe(name), reason: maybe(text) }),
    'approval/decided': exactly({ id: name, outcome: oneOf('allowed-once rejected cancelled unavailable') }),
    'command/run': exactly({ commandId: name, name, source: by('kind', { user: {} }), args: maybe(text) }),
    'command/done': exactly({
      commandId: name,
      kind: oneOf('success error'),
      text: maybe(text),
      sourceEventSeq: maybe(count),
    }),
    'feedback/record': exactly({ text: name }),
    'feedback/message-put': exactly({ sessionId: text, item: exactly(rated) }),
    'feedback/message-delete': exactly({ sessionId: text, messageId: text }),
    'goal/change': goal(),
    'hook/invoked': exactly({ ...hook, dialect: oneOf('claude-code codex'), matcher: maybe(text) }),
    'hook/result': exactly({
      ...hook,
      decision: name,
      durationMs: v.pipe(v.number(), v.minValue(0)),
      exitCode: maybe(v.pipe(v.number(), v.safeInteger())),
      stderrSummary: maybe(text),
    }),
    'schedule/change': schedule(),
    'todo/write': exactly({
      todos: v.array(exactly({ content: text, status: oneOf('pending in_progress completed') })),
    }),
    'web/deepseek-search-llm-request': webSearch(),
  }
}
