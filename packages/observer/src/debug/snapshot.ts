import { liveFibers, parentOf, stateOf } from '@dsh-debugger/cordis-internals'
import {
  SNAPSHOT_SECTIONS,
  type Catalog,
  type CatalogName,
  type Snapshot,
  type SnapshotRequest,
} from '@dsh-debugger/protocol/runtime'
import { eventNamesOf } from '../registry/listeners.ts'
import type { Runtime } from '../runtime.ts'
import { listCandidates } from './candidates.ts'
import type { CatalogItems, OpenSession } from './sessions.ts'

const CATALOGS: { [Name in CatalogName]: (runtime: Runtime) => CatalogItems[Name][] } = {
  events: ({ listeners }) =>
    [...Map.groupBy(listeners.all(), ({ listener }) => listener.event)]
      .map(([name, { length }]) => ({ name, listenerCount: length }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  fibers({ ctx, listeners }) {
    const owned = listeners.byOwnerUid()
    return liveFibers(ctx)
      .map((fiber) => ({
        uid: fiber.uid ?? -1,
        name: fiber.name,
        state: stateOf(fiber),
        parentUid: parentOf(fiber)?.uid ?? null,
        ownedListenerCount: owned.get(fiber.uid)?.length ?? 0,
        ownedEventCount: eventNamesOf(owned.get(fiber.uid)).length,
      }))
      .sort((a, b) => a.uid - b.uid)
  },
  dispatches: ({ journal }) =>
    journal.dispatches().map(({ id, timestamp, event, mode, registeredListeners }) => ({
      dispatchId: id,
      timestamp,
      event,
      mode,
      registeredListeners,
    })),
  candidates: ({ ctx, listeners, profiler }) => listCandidates(liveFibers(ctx), listeners.all(), profiler),
}

export function summarize({ ctx, listeners, journal, profiler }: Runtime): NonNullable<Snapshot['summary']> {
  const all = listeners.all()
  return {
    generatedAt: Date.now(),
    events: eventNamesOf(all).length,
    listeners: all.length,
    liveFibers: liveFibers(ctx).length,
    dispatchesRetained: journal.retainedDispatches,
    tracesRetained: profiler?.traceCount() ?? 0,
  }
}

export function snapshotSections(
  runtime: Runtime,
  { cursors }: OpenSession,
  { sections = [...SNAPSHOT_SECTIONS], catalogs = {} }: SnapshotRequest,
): Omit<Snapshot, 'generatedAt' | 'eventCursor' | 'target' | 'session'> {
  // All are checked before any is used, so that one bad cursor does not spend the others.
  for (const name of ['events', 'fibers', 'dispatches', 'candidates'] as const)
    cursors.check(name, catalogs[name]?.cursor)
  const catalog = <Name extends CatalogName>(name: Name): Catalog<CatalogItems[Name]> | null =>
    sections.includes(name) ? cursors.page(name, () => CATALOGS[name](runtime), catalogs[name]) : null

  const { profiler } = runtime
  return {
    summary: sections.includes('summary') ? summarize(runtime) : null,
    events: catalog('events'),
    fibers: catalog('fibers'),
    dispatches: catalog('dispatches'),
    profiler: sections.includes('profiler')
      ? { instrumentation: profiler?.instrumentation() ?? 'disabled', traceCount: profiler?.traceCount() ?? 0 }
      : null,
    candidates: catalog('candidates'),
  }
}
