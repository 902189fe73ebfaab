import * as v from 'valibot'
import { Act } from './attribution.ts'

const optionalNumber = v.optional(v.number())
const optionalString = v.optional(v.string())

const common = {
  seq: v.number(),
  turn: v.number(),
  /** Epoch ms. Absent in a log that has no times. */
  time: optionalNumber,
  durationMs: optionalNumber,
  /** Copied from the session that this one was forked from. */
  inherited: v.optional(v.boolean()),
  /** What plugins other than DSH's own did to it, where that was watched. */
  acts: v.optional(v.array(Act)),
}

/** `reason` is absent while the turn is open. */
export const TurnRow = v.object({
  kind: v.literal('turn'),
  ...common,
  reason: optionalString,
  errorCode: optionalString,
  errorMessage: optionalString,
  prompt: optionalString,
})
export type TurnRow = v.InferOutput<typeof TurnRow>

/** Tokens are summed over the step's attempts. `inputTokens` is the whole prompt, `cacheReadTokens` part of it. */
export const StepRow = v.object({
  kind: v.literal('step'),
  ...common,
  step: v.number(),
  stepIndex: v.number(),
  status: v.picklist(['running', 'ok', 'error', 'aborted']),
  errorCode: optionalString,
  errorMessage: optionalString,
  retries: optionalNumber,
  /** The prompt of the last attempt: how full the context was. */
  contextTokens: optionalNumber,
  modelMs: optionalNumber,
  ttftMs: optionalNumber,
  decodeMs: optionalNumber,
  inputTokens: optionalNumber,
  cacheReadTokens: optionalNumber,
  outputTokens: optionalNumber,
  reasoningSnippet: optionalString,
  textSnippet: optionalString,
  messageSeq: optionalNumber,
})
export type StepRow = v.InferOutput<typeof StepRow>

/** A shell command that exits non-zero is no error to DSH: it has `exitCode`, and `isError` stays false. */
export const ToolResult = v.object({
  seq: v.number(),
  isError: v.boolean(),
  code: optionalString,
  message: optionalString,
  exitCode: optionalNumber,
  contentPreview: v.string(),
  contentTruncated: v.optional(v.boolean()),
  /** Where DSH stored the whole of a result that was too long for the log. */
  spillLocator: optionalString,
  /** Later requests carry a shortened copy. */
  pruned: v.optional(v.boolean()),
})
export type ToolResult = v.InferOutput<typeof ToolResult>

/** How the result of a call starts that the user refused at a breakpoint. The log has no other mark of that. */
export const REFUSED_BY_USER = 'The user refused this call'

/** A child session. `rows` is absent where its log was not found, and its figures are not part of the parent's. */
export interface Subagent {
  sessionId: string
  label?: string
  stepCount?: number
  rows?: Row[]
  rowsTruncated?: boolean
}
const Subagent: v.GenericSchema<Subagent> = v.object({
  sessionId: v.string(),
  label: optionalString,
  stepCount: optionalNumber,
  rows: v.optional(v.array(v.lazy(() => Row))),
  rowsTruncated: v.optional(v.boolean()),
})

/** `args` is the parsed JSON; the raw text where that is invalid; its beginning where `argsTruncated` is set. */
export const ToolRow = v.object({
  kind: v.literal('tool'),
  ...common,
  step: v.number(),
  stepIndex: v.number(),
  callId: v.string(),
  name: v.string(),
  args: v.unknown(),
  argsTruncated: v.optional(v.boolean()),
  status: v.picklist(['ok', 'error', 'pending']),
  result: v.optional(ToolResult),
  /** The call whose program made this one. */
  parentCallId: optionalString,
  /** How the user answered, if the call asked for approval. */
  approval: optionalString,
  subagents: v.optional(v.array(Subagent)),
})
export type ToolRow = v.InferOutput<typeof ToolRow>

/** The host replaced earlier messages with a summary. Its tokens are those of the request that wrote the summary. */
export const CompactionRow = v.object({
  kind: v.literal('compaction'),
  ...common,
  status: v.picklist(['running', 'ok', 'error']),
  errorMessage: optionalString,
  shadowedTokens: optionalNumber,
  inputTokens: optionalNumber,
  cacheReadTokens: optionalNumber,
  outputTokens: optionalNumber,
})
export type CompactionRow = v.InferOutput<typeof CompactionRow>

export const Row = v.variant('kind', [TurnRow, StepRow, ToolRow, CompactionRow])
export type Row = TurnRow | StepRow | ToolRow | CompactionRow
