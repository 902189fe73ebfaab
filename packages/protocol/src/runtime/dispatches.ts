import * as v from 'valibot'
import { FiberRef } from './shapes.ts'

export const DISPATCH_MODES = ['emit', 'parallel', 'serial', 'bail', 'waterfall'] as const
export type DispatchMode = (typeof DISPATCH_MODES)[number]

/** `registeredListeners` is the count before any scope filter. A stream's deltas share one record, which has `count`. */
export const Dispatch = v.object({
  id: v.number(),
  timestamp: v.number(),
  mode: v.string(),
  event: v.string(),
  argCount: v.number(),
  registeredListeners: v.number(),
  thisFiber: v.nullable(FiberRef),
  count: v.number(),
})
export type Dispatch = v.InferOutput<typeof Dispatch>

/** `bounded`: older history may be gone. `truncated`: the limit left out matches that are still kept. */
export const Window = v.object({
  bounded: v.literal(true),
  retained: v.number(),
  matched: v.number(),
  returned: v.number(),
  truncated: v.boolean(),
})
export type Window = v.InferOutput<typeof Window>

/** Newest first. */
export const DispatchSearch = v.object({ generatedAt: v.number(), records: v.array(Dispatch), window: Window })
export type DispatchSearch = v.InferOutput<typeof DispatchSearch>

export interface DispatchQuery {
  event?: string
  mode?: string
  fiberUid?: number
  limit?: number
}

/** The first `limit` of a bounded history's matches, and what that leaves out. */
export function windowOf<Item>(matches: Item[], retained: number, limit: number): { items: Item[]; window: Window } {
  const items = matches.slice(0, limit)
  const counts = { retained, matched: matches.length, returned: items.length }
  return { items, window: { bounded: true, ...counts, truncated: items.length < matches.length } }
}
