import * as v from 'valibot'
import { StartResult, StopResult, Totals } from '../profiler/shapes.ts'

/** The bare start result if the lease was not granted. `totals` is null if another run has since replaced them. */
export const ProfileResult = v.union([
  v.object({ start: StartResult, stop: StopResult, totals: v.optional(v.nullable(Totals)) }),
  StartResult,
])
export type ProfileResult = v.InferOutput<typeof ProfileResult>
