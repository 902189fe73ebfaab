import * as v from 'valibot'
import { Page } from '../page.ts'

/** In the order of Cordis's numeric states. */
export const FIBER_STATES = ['pending', 'loading', 'active', 'failed', 'disposed', 'unloading'] as const
export type FiberState = (typeof FIBER_STATES)[number]

/** `uid` is null once the fiber is disposed. */
export const FiberRef = v.object({ uid: v.nullable(v.number()), name: v.string(), state: v.picklist(FIBER_STATES) })
export type FiberRef = v.InferOutput<typeof FiberRef>

export interface Effect {
  label: string
  children: Effect[]
}
export const Effect: v.GenericSchema<Effect> = v.object({ label: v.string(), children: v.array(v.lazy(() => Effect)) })

/** Where a fiber comes from. `row` and `package` are null outside a loader. */
export const Origin = v.object({
  /** The name to show: Cordis gives a plugin with no name of its own that of its parent. */
  label: v.string(),
  row: v.nullable(v.string()),
  package: v.nullable(v.string()),
})
export type Origin = v.InferOutput<typeof Origin>

export const Fiber = v.object({
  uid: v.number(),
  name: v.string(),
  state: v.picklist(FIBER_STATES),
  parent: v.nullable(FiberRef),
  inject: v.array(v.string()),
  effects: v.array(Effect),
})
export type Fiber = v.InferOutput<typeof Fiber>

export const Listener = v.object({
  id: v.number(),
  event: v.string(),
  order: v.number(),
  prepend: v.boolean(),
  global: v.boolean(),
  owner: v.nullable(FiberRef),
})
export type Listener = v.InferOutput<typeof Listener>

export const Instrumentation = v.picklist(['disabled', 'enabled', 'conflict', 'unsupported'])
export type Instrumentation = v.InferOutput<typeof Instrumentation>

const Retained = v.object({ bounded: v.literal(true), retained: v.number() })

export const RuntimeSummary = v.object({
  generatedAt: v.number(),
  events: v.number(),
  listeners: v.number(),
  liveFibers: v.number(),
  dispatchWindow: Retained,
  profiler: v.object({ instrumentation: Instrumentation, traces: Retained }),
})
export type RuntimeSummary = v.InferOutput<typeof RuntimeSummary>

/** Where nothing has the name asked for: the one that it may be a misspelling of. */
const nearestName = v.optional(v.string())

export const EventReport = v.object({
  generatedAt: v.number(),
  name: v.string(),
  found: v.boolean(),
  listenerCount: v.number(),
  listeners: v.array(v.object({ ...Listener.entries, ownerLive: v.boolean(), origin: Origin })),
  nearestName,
})
export type EventReport = v.InferOutput<typeof EventReport>

/** `message` is error text, so it is there only for a caller with `content` authority. */
export const ErrorInfo = v.object({ name: v.string(), message: v.optional(v.string()) })
export type ErrorInfo = v.InferOutput<typeof ErrorInfo>

export const FiberDetail = v.object({
  ...Fiber.entries,
  ...Origin.entries,
  waitingFor: v.array(v.string()),
  provides: v.array(v.string()),
  error: v.nullable(ErrorInfo),
  ownedListenerIds: v.array(v.number()),
  ownedEvents: v.array(v.string()),
  recentDispatchContextHits: v.number(),
})
export type FiberDetail = v.InferOutput<typeof FiberDetail>

export const FiberSelector = v.object({ uid: v.optional(v.number()), name: v.optional(v.string()) })
export type FiberSelector = v.InferOutput<typeof FiberSelector>

export const FiberReport = v.object({
  generatedAt: v.number(),
  selector: FiberSelector,
  matches: v.array(FiberDetail),
  nearestName,
})
export type FiberReport = v.InferOutput<typeof FiberReport>

export const PluginRow = v.object({
  uid: v.number(),
  name: v.string(),
  ...Origin.entries,
  state: v.picklist(FIBER_STATES),
  parentUid: v.number(),
  depth: v.number(),
  listenerCount: v.number(),
  waitingFor: v.array(v.string()),
})
export type PluginRow = v.InferOutput<typeof PluginRow>

/** Rows come in tree order: each one after its parent. */
export const PluginList = v.object({ generatedAt: v.number(), plugins: v.array(PluginRow), page: Page })
export type PluginList = v.InferOutput<typeof PluginList>
