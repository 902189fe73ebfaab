/** The stored fields that a replay needs beyond the event model. Whatever is passed back to DSH is kept whole. */
import * as v from 'valibot'
import { SeqRanges } from '../records.ts'

const optionalString = v.optional(v.string())
const anObject = v.looseObject({})

export const StoredEvent = v.looseObject({
  type: v.string(),
  seq: v.optional(v.number()),
  seq0: v.optional(v.number()),
  time: v.optional(v.number()),
  time0: v.optional(v.number()),
  surfaceOp: v.optional(v.unknown()),
  sourceEventSeqs: v.optional(SeqRanges),
  data: anObject,
})
export type StoredEvent = v.InferOutput<typeof StoredEvent>

export const Packed = v.object({
  index: v.number(),
  dt: v.array(v.number()),
  id: optionalString,
  name: optionalString,
  texts: v.optional(v.array(v.string())),
  args: v.optional(v.array(v.string())),
})

export const Stream = v.array(v.looseObject({ type: v.string() }))

export const Chunk = v.object({ chunk: v.looseObject({ type: v.string() }) })

export const Splice = v.object({
  target: v.string(),
  start: v.number(),
  removedCount: v.optional(v.number(), 0),
  outcome: optionalString,
  inserted: v.array(
    v.looseObject({ source: v.optional(v.looseObject({ kind: optionalString, plugin: optionalString })) }),
  ),
})

export const Header = v.object({
  header: v.object({
    config: v.object({ provider: optionalString, model: optionalString, reasoningEffort: optionalString }),
    adapterDefaults: v.optional(v.object({ reasoningEffort: v.optional(v.boolean()) })),
  }),
})

const Content = v.array(v.looseObject({ type: v.string(), text: optionalString }))

const source = v.object({ callId: v.string() })
const outcome = { content: Content, isError: v.optional(v.boolean(), false) }

export const Result = v.object({
  error: v.optional(v.looseObject({ name: optionalString, code: optionalString })),
  meta: v.optional(v.unknown()),
  message: v.union([
    // Up to format 3, one block wraps the result.
    v.pipe(
      v.object({ source, content: v.tuple([v.object({ type: v.literal('tool-result'), ...outcome })]) }),
      v.transform(({ content: [{ content, isError }], ...rest }) => ({ ...rest, content, isError })),
    ),
    v.object({ source, ...outcome }),
  ]),
})

export const Summary = v.object({ summary: Content, rawOutput: v.optional(Content), usage: v.optional(anObject) })
