/** The messages that a migration out of formats 0 to 2 takes: DSH's own, member for member. */
import * as v from 'valibot'
import { recordOf, words } from '../json.ts'
import { absent, anything, by, count, exactly, maybe, name, oneOf, positive, text, yes, type Shape } from './parts.ts'

export const BLOCK_TYPES: unknown[] = words('text reasoning image file tool-call')

const size = { width: positive, height: positive }
const image = exactly({
  attachmentId: name,
  mediaType: oneOf('image/png image/jpeg image/webp image/gif'),
  bytes: count,
  ...size,
  name: maybe(text),
  originalDimensions: maybe(exactly(size)),
})

const BLOCKS = {
  'text reasoning': { text },
  image: { attachment: image },
  file: { attachment: exactly({ attachmentId: name, name: text, bytes: count }) },
  'tool-call': { id: name, name, arguments: text },
}

/** Format 4 has no block for a result, so one may only be the whole of a `tool/result`. */
export const frozenBlock: Shape = by('type', BLOCKS)
export const blocks = v.array(frozenBlock)
const result = exactly({
  type: v.literal('tool-result'),
  toolCallId: name,
  content: blocks,
  isError: maybe(v.boolean()),
})

function pluginSource(own: v.ObjectEntries): Shape {
  const base = { plugin: name, ...own }
  return by(
    'form',
    {
      snapshot: { kind: anything, ...base, sections: v.array(exactly({ name, text })) },
      notice: { kind: anything, ...base, summary: text },
      'instructions catalog relay recall': { kind: anything, ...base },
    },
    exactly({ kind: anything, form: absent, ...base, sections: maybe(anything), summary: maybe(anything) }),
  )
}

const references = (version: number): Shape =>
  v.pipe(
    v.array(
      exactly({
        sessionId: name,
        label: text,
        capturedThroughSeq: v.nullable(count),
        capturedFormatVersion: version ? maybe(v.pipe(positive, v.maxValue(version))) : absent,
        compacted: v.boolean(),
        originalMessages: count,
        retainedMessages: count,
        omittedMessages: count,
        omittedBytes: count,
        truncated: v.boolean(),
        inputIndex: count,
      }),
    ),
    v.nonEmpty(),
    v.check((all) =>
      all.every(
        (one, at) =>
          one.inputIndex === at &&
          one.retainedMessages + one.omittedMessages === one.originalMessages &&
          one.truncated === one.omittedMessages + one.omittedBytes > 0 &&
          all.findIndex(({ sessionId }) => sessionId === one.sessionId) === at,
      ),
    ),
  )

function source(version: number): Shape {
  const form = (only: string): v.ObjectEntries => ({ form: v.literal(only) })
  const goal = { kind: anything, goalId: name, revision: positive }
  const [round, oldGoal] = [
    exactly({ ...goal, round: positive }),
    exactly({ ...goal, round: v.literal(0), change: anything }),
  ]
  const change = exactly({ action: oneOf('set replace remove'), scope: text, path: text, digest: maybe(text) })
  return by('kind', {
    user: { rpcId: maybe(name), clientTimeZone: maybe(name) },
    model: { provider: name, model: name, replayState: maybe(anything) },
    tool: { callId: name },
    plugin: by(
      'plugin',
      { compact: pluginSource({ compactionId: name, sourceCommandId: maybe(name) }) },
      pluginSource({}),
    ),
    'agent-instructions': {
      ...form('instructions'),
      changes: v.array(change),
      baseline: maybe(yes),
      baselineIdentity: maybe(name),
    },
    'session-reference': { ...form('recall'), version: v.literal(1), references: references(version) },
    'team-message': { teamId: name, messageId: name, senderId: name, senderName: text },
    goal: v.lazy((input) => (version < 2 && 'change' in recordOf(input) ? oldGoal : round)),
    'skill-invocation': { ...form('instructions'), name },
    'skill-catalog': { ...form('catalog'), entries: v.array(exactly({ name, description: text })), update: maybe(yes) },
    'coordinator subagent-report agent-message': { ...form('relay'), senderSessionId: name },
    'subagent-settled': { ...form('notice'), summary: text, senderSessionId: name },
    webhook: { ...form('notice'), summary: text, provider: name, source: name, deliveryId: name, ruleId: name },
  })
}

export function frozenMessages(version: number): Record<'user' | 'assistant' | 'tool', Shape> {
  const from = source(version)
  const message = (role: string, content: Shape): Shape =>
    exactly({ id: name, role: v.literal(role), content, source: from })
  return {
    user: message('user', blocks),
    assistant: message('assistant', blocks),
    tool: message('user', v.array(result)),
  }
}
