import type { Fiber } from '@deepseek-ai/cordis'
import type { ProfilerService, Span } from '@dsh-debugger/protocol/profiler'
import { evidenceOf, type Candidate } from '@dsh-debugger/protocol/runtime'
import type { LiveListener } from '../registry/listeners.ts'

type Fields = Record<string, string | number | boolean>

/** One candidate for each set of at least `least` items that `describe` cannot tell apart. */
function groups<Item>(
  kind: Candidate['kind'],
  items: Item[],
  least: number,
  describe: (item: Item) => Fields,
): Candidate[] {
  return [...Map.groupBy(items.map(describe), (fields) => Object.values(fields).join('|'))]
    .filter(([, members]) => members.length >= least)
    .map(([key, members]) => ({ kind, key, count: members.length, evidence: evidenceOf(members[0] ?? {}) }))
    .sort((a, b) => a.key.localeCompare(b.key))
}

function anomalyOf({ nextCalls, settledAt, returnedAt, outcome }: Span): string | undefined {
  if (nextCalls.length > 1) return 'repeated-next'
  const endedAt = outcome === 'returned' || outcome === 'threw' ? returnedAt : settledAt
  return endedAt !== null && nextCalls.some(({ calledAt }) => calledAt > endedAt) ? 'late-next' : undefined
}

export function listCandidates(fibers: Fiber[], listeners: LiveListener[], profiler?: ProfilerService): Candidate[] {
  const orphans = listeners.filter(({ fiber }) => fiber.uid === null)
  const anomalies = (profiler?.keptTraces() ?? []).flatMap(({ event, listeners: spans }) =>
    spans.flatMap((span) => {
      const anomaly = anomalyOf(span)
      return anomaly ? { event, ownerName: span.owner?.name ?? '', anomaly } : []
    }),
  )
  const conflicts = profiler?.instrumentation() === 'conflict' ? [{ instrumentation: 'conflict' }] : []
  return [
    ...groups('duplicate-live-fibers', fibers, 2, ({ name }) => ({ name })),
    ...groups('equivalent-listener-registrations', listeners, 2, ({ listener: { event, prepend, global }, fiber }) => ({
      event,
      ownerName: fiber.name,
      prepend,
      global,
    })),
    ...groups('orphaned-listener-owner', orphans, 1, ({ listener, fiber }) => ({
      event: listener.event,
      ownerName: fiber.name,
    })),
    ...groups('trace-next-anomaly', anomalies, 1, (fields) => fields),
    ...groups('instrumentation-conflict', conflicts, 1, (fields) => fields),
  ]
}
