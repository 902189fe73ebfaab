import * as v from 'valibot'
import { Evidence } from './findings.ts'
import { FIBER_STATES, Instrumentation } from './shapes.ts'

const nullableNumber = v.nullable(v.number())
const nullableString = v.nullable(v.string())

export const Target = v.object({
  targetId: v.string(),
  targetEpoch: v.number(),
  type: v.literal('cordis-runtime'),
  status: v.picklist(['active', 'disposed']),
  metadata: v.object({ title: v.string(), pluginVersion: nullableString, cordisVersion: nullableString }),
  capabilities: v.array(v.string()),
})
export type Target = v.InferOutput<typeof Target>

export const DebugSession = v.object({
  debugSessionId: v.string(),
  targetId: v.string(),
  targetEpoch: v.number(),
  status: v.picklist(['active', 'stale', 'detached', 'expired']),
  stale: v.boolean(),
  staleReason: v.nullable(v.picklist(['target-replaced', 'target-disposed', 'host-disposed'])),
  createdAt: v.number(),
  lastAccessedAt: v.number(),
  observationSequence: v.number(),
})
export type DebugSession = v.InferOutput<typeof DebugSession>

/** Mechanical evidence, not a verdict: that is what findings are for. */
export const Candidate = v.object({
  kind: v.picklist([
    'duplicate-live-fibers',
    'equivalent-listener-registrations',
    'orphaned-listener-owner',
    'trace-next-anomaly',
    'instrumentation-conflict',
  ]),
  key: v.string(),
  count: v.number(),
  evidence: Evidence,
})
export type Candidate = v.InferOutput<typeof Candidate>

const CatalogWindow = v.object({
  bounded: v.literal(true),
  limit: v.number(),
  returned: v.number(),
  total: v.number(),
  truncated: v.boolean(),
  cursor: nullableString,
  nextCursor: nullableString,
})
export interface Catalog<Item> {
  items: Item[]
  window: v.InferOutput<typeof CatalogWindow>
}

function catalog<Item>(item: v.GenericSchema<Item>): v.GenericSchema<Catalog<Item> | null> {
  return v.nullable(v.object({ items: v.array(item), window: CatalogWindow }))
}

export const SNAPSHOT_SECTIONS = ['summary', 'events', 'fibers', 'dispatches', 'profiler', 'candidates'] as const
export type SnapshotSection = (typeof SNAPSHOT_SECTIONS)[number]
export type CatalogName = Exclude<SnapshotSection, 'summary' | 'profiler'>

/** A section that was not asked for is null. */
export const Snapshot = v.object({
  generatedAt: v.number(),
  eventCursor: v.number(),
  target: Target,
  session: DebugSession,
  summary: v.nullable(
    v.object({
      generatedAt: v.number(),
      events: v.number(),
      listeners: v.number(),
      liveFibers: v.number(),
      dispatchesRetained: v.number(),
      tracesRetained: v.number(),
    }),
  ),
  events: catalog(v.object({ name: v.string(), listenerCount: v.number() })),
  fibers: catalog(
    v.object({
      uid: v.number(),
      name: v.string(),
      state: v.picklist(FIBER_STATES),
      parentUid: nullableNumber,
      ownedListenerCount: v.number(),
      ownedEventCount: v.number(),
    }),
  ),
  dispatches: catalog(
    v.object({
      dispatchId: v.number(),
      timestamp: v.number(),
      event: v.string(),
      mode: v.string(),
      registeredListeners: v.number(),
    }),
  ),
  profiler: v.nullable(v.object({ instrumentation: Instrumentation, traceCount: v.number() })),
  candidates: catalog(Candidate),
})
export type Snapshot = v.InferOutput<typeof Snapshot>

export interface SnapshotRequest {
  debugSessionId: string
  sections?: SnapshotSection[]
  catalogs?: Partial<Record<CatalogName, { limit?: number; cursor?: string }>>
}

export const OBSERVATION_TYPES = [
  'dispatch-observed',
  'topology-invalidated',
  'profiler-trace-updated',
  'profiler-status-changed',
  'target-disposed',
] as const

export const Change = v.variant('type', [
  v.object({
    type: v.literal('dispatch-observed'),
    dispatchId: v.number(),
    event: v.string(),
    mode: v.string(),
    argCount: v.number(),
    registeredListeners: v.number(),
  }),
  v.object({ type: v.literal('topology-invalidated'), reason: v.picklist(['event-listeners', 'fibers', 'snapshot']) }),
  v.object({ type: v.literal('profiler-trace-updated'), traceId: v.string(), event: v.string() }),
  v.object({ type: v.literal('profiler-status-changed'), instrumentation: Instrumentation }),
  v.object({ type: v.literal('target-disposed'), targetId: v.string(), targetEpoch: v.number() }),
])
export type Change = v.InferOutput<typeof Change>

export const Observation = v.intersect([v.object({ sequence: v.number(), observedAt: v.number() }), Change])
export type Observation = v.InferOutput<typeof Observation>

/** `gap`: what followed the given sequence is no longer kept. Take a snapshot and wait from its `eventCursor`. */
export const WaitResult = v.object({
  outcome: v.picklist(['found', 'timeout', 'gap']),
  observation: v.nullable(Observation),
  window: v.object({
    bounded: v.literal(true),
    oldestSequence: nullableNumber,
    newestSequence: nullableNumber,
    retained: v.number(),
    truncated: v.boolean(),
    gap: v.boolean(),
  }),
  session: DebugSession,
})
export type WaitResult = v.InferOutput<typeof WaitResult>

export interface WaitRequest {
  debugSessionId: string
  afterSequence?: number
  type?: Change['type']
  event?: string
  timeoutMs?: number
}
