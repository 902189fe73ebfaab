import { paginate } from '@dsh-debugger/protocol'
import type { CacheBreak, CacheReport, RequestChange } from '@dsh-debugger/protocol/sessions'
import { blame } from '../attribution/blame.ts'
import type { Step } from '../fold/model.ts'
import { requestsOf, type Asked, type Request } from '../fold/requests.ts'
import { identify, type Run } from '../run.ts'
import { total } from '../sums.ts'
import { contextParts, lengthOf } from './context.ts'
import { promptRepeats } from './prompt-updates.ts'
import { requestChanges } from './request-changes.ts'
import { tokenTotals } from './totals.ts'

const isExpected = ({ cause }: RequestChange): boolean => cause === 'compaction' || cause === 'pruning'

/** The share of a request, by length, that comes before its first changed message. */
function keptShare(request: Request): number {
  const whole =
    total(
      contextParts(request, () => undefined),
      ({ chars }) => chars,
    ) ?? 0
  const rest = total(request.entries.slice(request.kept), ({ message }) => lengthOf(message)) ?? 0
  return whole ? 1 - rest / whole : 0
}

/** What would have come from the cache had the request extended the last, less what did. */
function rebilled(
  previous: Step,
  request: Request,
  { part }: RequestChange,
): Pick<CacheBreak, 'tokensRebilled' | 'estimated'> {
  const before = previous.attempts.findLast(({ usage }) => usage)?.usage
  // A later attempt of the same step finds the cache warm again.
  const now = request.step.attempts.find(({ usage }) => usage)?.usage
  if (!before || !now) return { tokensRebilled: null, estimated: false }
  const hit = now.cacheRead ?? (part === 'messages' ? Math.round(now.input * keptShare(request)) : 0)
  return {
    tokensRebilled: Math.max(0, Math.min(before.input, now.input) - hit),
    estimated: now.cacheRead === undefined,
  }
}

/** One for each step whose request does not extend the last one sent. An accident is named before a compaction. */
export function cacheBreaks(run: Run): CacheBreak[] {
  const breaks: CacheBreak[] = []
  let previous: Asked | undefined
  let unsent: RequestChange[] = []
  for (const request of requestsOf(run.trajectory)) {
    const { step } = request
    const changes = previous ? requestChanges(run, previous.step, request) : []
    if (!step.attempts.length) {
      unsent.push(...changes.filter(({ part }) => part === 'messages'))
      continue
    }
    const [change, ...later] = [...changes, ...unsent]
    if (previous && change && !step.row.inherited) {
      const { stepIndex, seq } = step.row
      breaks.push({
        stepIndex,
        seq,
        ...blame(change, [run, previous], [run, request]),
        expected: isExpected(change),
        alsoCauses: [...new Set(later.map(({ cause }) => cause))],
        ...rebilled(previous.step, request, change),
      })
    }
    previous = request
    unsent = []
  }
  return breaks
}

export function cacheOf(
  run: Run,
  { offset = 0, limit = Infinity }: { offset?: number; limit?: number } = {},
): CacheReport {
  const breaks = cacheBreaks(run)
  const { items, page } = paginate(breaks, offset, limit)
  const { totalInput, cacheRead } = tokenTotals(run.trajectory.rows)
  const accidents = breaks.filter(({ expected }) => !expected)
  const sum = (some: CacheBreak[]): number | null =>
    some.length ? total(some, (found) => found.tokensRebilled ?? undefined) : 0
  return {
    ...identify(run),
    breaks: items,
    repeats: promptRepeats(run),
    page,
    stepCount: run.trajectory.steps.length,
    hitRate: totalInput && cacheRead !== null ? cacheRead / totalInput : null,
    accidents: accidents.length,
    tokensRebilled: { byAccident: sum(accidents), byCompaction: sum(breaks.filter(({ expected }) => expected)) },
  }
}
