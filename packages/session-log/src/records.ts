/** The parts of DSH's stored records that the event model uses. Anything else in a record is ignored. */
import * as v from 'valibot'

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

export const Header = v.object({
  type: v.optional(v.literal('session')),
  version: count,
  id: v.string(),
  createdAt: v.number(),
  cwd: v.optional(v.string()),
  parentSession: v.optional(v.string()),
  seedLength: v.optional(count),
})

export const Envelope = v.object({
  type: v.string(),
  seq: v.optional(count),
  seq0: v.optional(count),
  time: v.optional(v.number()),
  time0: v.optional(v.number()),
  surfaceOp: v.optional(v.unknown()),
  data: v.optional(v.unknown()),
})
export type Envelope = v.InferOutput<typeof Envelope>

const Failure = v.object({ code: v.optional(v.string(), 'UNKNOWN'), message: v.optional(v.string(), '') })

/** DSH's `inputTokens` leaves out what was read from, or written to, the cache. */
const Usage = v.pipe(
  v.object({
    inputTokens: count,
    outputTokens: count,
    cacheReadTokens: v.optional(count),
    cacheWriteTokens: v.optional(count),
  }),
  v.transform(({ inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens }) => ({
    input: inputTokens + (cacheReadTokens ?? 0) + (cacheWriteTokens ?? 0),
    output: outputTokens,
    cacheRead: cacheReadTokens,
  })),
)

const Blocks = v.array(v.object({ type: v.string(), text: v.optional(v.string()) }))
export type Blocks = v.InferOutput<typeof Blocks>

export const TurnStart = v.object({ turn: count })
export const TurnEnd = v.object({ reason: v.object({ kind: v.string(), error: v.optional(Failure) }) })
export const StepStart = v.object({ turn: count, step: count })
export const UserMessage = v.object({ content: Blocks, source: v.object({ kind: v.string() }) })

export const Chunk = v.object({
  chunk: v.object({
    type: v.string(),
    text: v.optional(v.string()),
    name: v.optional(v.string()),
    argumentsDelta: v.optional(v.string()),
    usage: v.optional(Usage),
    reason: v.optional(v.object({ kind: v.string(), failure: v.optional(Failure) })),
  }),
})
export type Chunk = v.InferOutput<typeof Chunk>['chunk']

/** Several deltas in one line. `dt` holds the gaps between them. */
export const PackedChunks = v.object({
  dt: v.optional(v.array(v.number()), []),
  name: v.optional(v.string()),
  texts: v.optional(v.array(v.string())),
  args: v.optional(v.array(v.string())),
})
export type PackedChunks = v.InferOutput<typeof PackedChunks>

/** The oldest logs have `content` in place of `message`. */
export const AssistantMessage = v.object({
  message: v.optional(v.object({ content: Blocks })),
  content: v.optional(Blocks),
  usage: v.optional(Usage),
  interrupted: v.optional(v.boolean(), false),
})

export const ToolCall = v.object({ ...StepStart.entries, callId: v.string(), name: v.string(), arguments: v.string() })

const error = v.optional(v.object({ code: v.optional(v.string()) }))
const isError = v.optional(v.boolean(), false)

/** The call id is on the message's source, not beside `turn` and `step` as it is in the call. */
export const ToolResult = v.union([
  v.pipe(
    v.object({
      error,
      message: v.object({
        source: v.object({ callId: v.string() }),
        content: v.tuple([v.object({ content: Blocks, isError })]),
      }),
    }),
    v.transform(({ error, message }) => ({ error, callId: message.source.callId, ...message.content[0] })),
  ),
  v.object({ error, callId: v.string(), content: Blocks, isError }),
])

export const CompactionSummary = v.object({ usage: v.optional(Usage) })
