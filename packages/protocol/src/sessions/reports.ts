import * as v from 'valibot'
import { Page } from '../page.ts'
import { Row } from './rows.ts'

const unknownOrNumber = v.nullable(v.number())

/** Something in the log that the answer leaves out. */
export const ReadWarning = v.object({
  kind: v.picklist(['torn-tail', 'damaged-frame', 'bad-record', 'seq-gap', 'unpaired-result']),
  count: v.number(),
  message: v.string(),
})
export type ReadWarning = v.InferOutput<typeof ReadWarning>

const run = {
  sessionId: v.string(),
  /** The last event that the answer covers; -1 for a session with none. */
  asOfSeq: v.number(),
  warnings: v.array(ReadWarning),
}

export const RunRows = v.object({
  ...run,
  rows: v.array(Row),
  stepCount: v.number(),
  turnCount: v.number(),
  page: Page,
})
export type RunRows = v.InferOutput<typeof RunRows>

/** `calls` is `ok + failed + pending`. Non-zero exits are among `ok`. Percentiles are nearest-rank. */
export const ToolStats = v.object({
  calls: v.number(),
  ok: v.number(),
  failed: v.number(),
  pending: v.number(),
  nonZeroExits: v.number(),
  ms: v.object({ avg: unknownOrNumber, p50: unknownOrNumber, p90: unknownOrNumber, p95: unknownOrNumber }),
})
export type ToolStats = v.InferOutput<typeof ToolStats>

export const FailureCategory = v.variant('kind', [
  v.object({ kind: v.picklist(['tool', 'sandbox']), code: v.string() }),
  v.object({ kind: v.literal('turn'), reason: v.string() }),
  v.object({ kind: v.literal('timeout') }),
])
export type FailureCategory = v.InferOutput<typeof FailureCategory>

/** A figure that the log does not hold is null. Timings are sums. */
export const RunPerf = v.object({
  ...run,
  turns: v.object({ count: v.number(), steps: v.number(), maxTokensEnds: v.number(), retries: v.number() }),
  tools: v.record(v.string(), ToolStats),
  tokens: v.object({ totalInput: unknownOrNumber, cacheRead: unknownOrNumber, totalOutput: unknownOrNumber }),
  timing: v.object({
    llmMs: unknownOrNumber,
    ttftMs: unknownOrNumber,
    ttftSteps: v.number(),
    decodeMs: unknownOrNumber,
    decodeTokens: unknownOrNumber,
    toolMs: unknownOrNumber,
  }),
  failures: v.array(v.object({ category: FailureCategory, count: v.number(), sampleSeqs: v.array(v.number()) })),
})
export type RunPerf = v.InferOutput<typeof RunPerf>
