/** The events that a migration out of formats 0 to 2 takes. Any other member, or value, refuses the session. */
import * as v from 'valibot'
import { blocks, frozenMessages } from './frozen-messages.ts'
import { frozenFeatures } from './frozen-features.ts'
import {
  absent,
  anyRecord,
  anything,
  by,
  count,
  exactly,
  maybe,
  name,
  once,
  oneOf,
  positive,
  text,
  yes,
  type Shape,
  type Shapes,
} from './parts.ts'

const place = { turn: count, step: count }
const route = { provider: name, model: name }
const seqs = v.array(count)
const delegated = maybe(v.literal('delegation'))
const failure = exactly({
  message: name,
  code: name,
  status: maybe(v.pipe(count, v.minValue(100), v.maxValue(599))),
  providerRetryAfterMs: maybe(v.pipe(v.number(), v.gtValue(0))),
  requestId: maybe(name),
})
const tokens = maybe(count)
const usage = maybe(
  exactly({
    inputTokens: count,
    outputTokens: count,
    totalTokens: tokens,
    cacheReadTokens: tokens,
    cacheWriteTokens: tokens,
    reasoningTokens: tokens,
  }),
)

const ending = by(
  'kind',
  {
    'completed blocked max-tokens interrupted': {},
    aborted: { reason: by('kind', { hook: { reason: text }, 'user parent disposed legacy': {} }) },
    error: { error: failure },
  },
  v.object({ kind: name }),
)

const requestHeader = v.pipe(
  exactly({
    config: exactly({
      ...route,
      reasoningEffort: maybe(name),
      temperature: maybe(v.number()),
      maxTokens: maybe(positive),
      stop: maybe(v.array(text)),
    }),
    adapterDefaults: maybe(exactly({ reasoningEffort: maybe(yes), maxTokens: maybe(yes) })),
    system: maybe(text),
    tools: maybe(v.array(exactly({ name, description: text, parameters: anyRecord }))),
  }),
  v.forward(
    v.check(({ config, adapterDefaults = {} }) => Object.keys(adapterDefaults).every((key) => key in config)),
    ['adapterDefaults'],
  ),
)

const retry = {
  ...place,
  retryId: name,
  provider: name,
  policyKey: name,
  retry: positive,
  failure,
  delayMs: v.pipe(v.number(), v.minValue(0), v.maxValue(2 ** 31 - 1)),
}
const compaction = { compactionId: name, sourceCommandId: maybe(name) }
const shadowed = { shadowedRange: exactly({ start: count, end: count }), shadowedSeqs: seqs, shadowedTokenCount: count }
const summary = { ...compaction, ...shadowed, ...route, summary: blocks, maxTokens: maybe(count), usage }
const dispatch = { rootCallId: name, parentCallId: name, subCallId: name, name, arguments: anything }

function conversation(version: number): Record<string, Shape> {
  const messages = frozenMessages(version)
  const stream: v.ObjectEntries = version >= 2 ? { stream: maybe(anything) } : {}
  return {
    'turn/start': exactly({ turn: count }),
    'turn/end': exactly({ turn: count, reason: ending }),
    'step/start': exactly(place),
    'step/end': exactly(place),
    'user/message': messages.user,
    'assistant/message': exactly({ ...place, message: messages.assistant, usage, interrupted: maybe(yes), ...stream }),
    'assistant/attempt': exactly({ ...place, ...stream }),
    'tool/call': exactly({ ...place, callId: name, name, arguments: text }),
    'tool/result': exactly({
      ...place,
      message: messages.tool,
      error: maybe(exactly({ name, code: name })),
      meta: maybe(anything),
    }),
    'tool/code-dispatch-start': exactly(dispatch),
    'tool/code-dispatch': exactly({ ...dispatch, isError: v.boolean(), content: blocks }),
    'request/header': exactly({
      header: requestHeader,
      reason: oneOf('initial resume change series'),
      startsSeries: maybe(yes),
    }),
    'request/context': exactly({ ...route, contextWindow: maybe(positive) }),
    'llm/retry': by('mode', {
      always: retry,
      normal: v.pipe(
        exactly({ ...retry, mode: anything, maxRetries: positive }),
        v.check((data) => data.retry <= data.maxRetries),
      ),
    }),
    'llm/retry-started': exactly({ ...place, retryId: name, retry: positive }),
    'compaction/start': exactly({ ...compaction, turn: v.nullable(count) }),
    'compaction/end': exactly({ ...compaction, turn: v.nullable(count), error: maybe(text) }),
    'compaction/prune': exactly(shadowed),
    'compaction/summary': v.pipe(
      exactly({ ...summary, rawOutput: maybe(blocks), llmStreamCall: maybe(yes) }),
      v.forward(
        v.check(({ llmStreamCall, rawOutput }) => !llmStreamCall || rawOutput !== undefined),
        ['llmStreamCall'],
      ),
    ),
    'agent/inbox/spliced': exactly({
      target: oneOf('next-turn next-step'),
      start: count,
      inserted: v.array(messages.user),
      removedCount: maybe(count),
      outcome: maybe(v.literal('canceled')),
    }),
    'session/end-seed': exactly({ inherited: version >= 2 ? maybe(yes) : absent }),
    'session/title': exactly({
      title: name,
      messageSeqs: seqs,
      source: by('kind', { 'fallback user': {}, provider: { provider: name, model: maybe(exactly(route)) } }),
    }),
    'session/title-llm-request': exactly({
      titleProvider: name,
      messageSeqs: seqs,
      route: exactly(route),
      system: text,
      messages: v.array(messages.user),
      maxTokens: positive,
    }),
    'session-log-deepseek/delivery-accepted': exactly({
      sessionId: anything,
      throughSeq: anything,
      sessionFormatVersion: version ? maybe(count) : absent,
    }),
    'agent-preset/selected': exactly({ agentPreset: text }),
    'model/selection': exactly({ ...route, reasoningEffort: maybe(name) }),
    'permission/preset': exactly({ preset: name }),
    'plan/mode': exactly({ active: v.boolean() }),
    'approval/policy': exactly({ policy: oneOf('ask never'), source: delegated }),
    'sandbox/mode': exactly({ mode: oneOf('read-only workspace-write danger-full-access'), source: delegated }),
  }
}

export const frozenShapes = once(
  (version: number): Shapes => new Map(Object.entries({ ...conversation(version), ...frozenFeatures() })),
)
