/**
 * Opening a session also computes its title, token counts and the like, and fails if one cannot be. These
 * are the members that the plugins of a stock profile read for that.
 */
import * as v from 'valibot'
import { recordOf, words } from '../json.ts'
import {
  anyRecord,
  anything,
  by,
  count,
  maybe,
  name,
  oneOf,
  positive,
  something,
  text,
  type Shape,
  type Shapes,
} from './parts.ts'

const atLeast = v.object
/** Only the sum is checked. */
const addend = v.custom((value) => Number.isInteger(value) || value === null || typeof value === 'boolean')
const usage = maybe(
  atLeast({
    inputTokens: addend,
    outputTokens: addend,
    cacheReadTokens: maybe(addend),
    cacheWriteTokens: maybe(addend),
  }),
)
const call = { name: text, arguments: text }
const blocks = v.array(by('type', { 'text reasoning': atLeast({ text }), 'tool-call': atLeast(call) }, anyRecord))
const said = atLeast({ content: blocks })
const shadow = atLeast({ shadowedRange: something, shadowedTokenCount: addend })

/** The data of an `assistant/chunk`. */
export const summarisedChunk = atLeast({
  chunk: v.lazy((chunk) => (recordOf(chunk).type === 'usage' ? atLeast({ usage: usage.wrapped }) : something)),
})

export function summarisedShapes(version: number): Shapes {
  const result = version >= 4 ? said : atLeast({ content: v.array(said) })
  return new Map<string, Shape>([
    ['user/message', said],
    ['assistant/message', atLeast({ message: said, usage })],
    ['tool/result', atLeast({ message: result })],
    ['turn/start', version ? atLeast({ turn: count }) : anything],
    ['llm/retry', version ? atLeast({ retry: anything }) : anything],
    ['compaction/summary', shadow],
    ['compaction/prune', shadow],
    ['command/run', by('name', { plan: atLeast({ args: maybe(text) }) }, anyRecord)],
    ...words(`approval/policy command/done llm/retry-started permission/preset request/context sandbox/mode session/title step/end step/start
      tool/call`).map((type) => [type, something] as const),
  ])
}

const todo = atLeast({ content: text, status: oneOf('pending in_progress completed') })

/** Of these, only the last event of a log counts. */
export const LATEST_SHAPES: Shapes = new Map<string, Shape>([
  ['session/title', atLeast({ title: v.nullable(name) })],
  [
    'request/context',
    v.lazy((data) => (v.is(anyRecord, data) ? atLeast({ contextWindow: maybe(positive) }) : anything)),
  ],
  ['model/selection', atLeast({ provider: name, model: name })],
  ['agent-preset/selected', atLeast({ agentPreset: v.nullable(text) })],
  ['sandbox/mode', atLeast({ mode: oneOf('read-only workspace-write danger-full-access') })],
  ['plan/mode', atLeast({ active: v.boolean() })],
  ['todo/write', atLeast({ todos: v.nullable(v.array(todo)) })],
])
