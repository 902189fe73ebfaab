import type { TimedListener } from '@dsh-debugger/protocol/profiler'
import { evidenceOf, type Disclosure, type Finding, type Origin } from '@dsh-debugger/protocol/runtime'
import type { Tally } from '@dsh-debugger/trace-store'
import type { Run } from './run.ts'

const STALL_MS = 100
/** In `serial` and `bail` an early answer is the point, so it takes this many to suggest that nothing else can happen. */
const ANSWERS_TO_WARN = 3

interface Judging extends Disclosure {
  isBuiltIn(origin: Origin): boolean
}

const times = (count: number): string => (count === 1 ? 'once' : `${count} times`)
/** Equal for the copies of a listener that a plugin adds in each scope. */
const twinKey = ({ event, origin }: TimedListener): string => JSON.stringify([event, origin.row, origin.label])

function blame({ owner, origin }: TimedListener): Pick<Finding, 'plugin' | 'uid' | 'row' | 'package'> {
  return { plugin: origin.label, uid: owner.uid, row: origin.row, package: origin.package }
}

function throws({ listener, errors, calls, lastError }: Tally, { content, isBuiltIn }: Judging): Finding[] {
  if (!lastError) return []
  const { event, origin } = listener
  const errorMessage = content ? lastError.message : undefined
  const isExpected = isBuiltIn(origin) || lastError.name === 'AbortError'
  const text = errorMessage ? `: ${errorMessage}` : '.'
  return [
    {
      kind: 'listener-throws',
      severity: isExpected ? 'info' : 'error',
      ...blame(listener),
      message: `${origin.label} threw ${lastError.name} in ${errors} of ${calls} calls of its ${event} listener${text}`,
      fix: isExpected
        ? 'Nothing, if this was a refusal or a cancellation that you expected.'
        : `Mend the listener or catch the error in it. It fails whatever dispatched ${event}, or is dropped unseen.`,
      evidence: evidenceOf({ event, count: errors, errorName: lastError.name, errorMessage }),
    },
  ]
}

function blocks({ listener, maxBlockingMs }: Tally, { isBuiltIn }: Judging): Finding[] {
  if (maxBlockingMs < STALL_MS) return []
  const { event, origin } = listener
  const ms = Math.round(maxBlockingMs)
  return [
    {
      kind: 'event-loop-stall',
      severity: isBuiltIn(origin) ? 'info' : 'warning',
      ...blame(listener),
      message: `${origin.label} held the event loop for ${ms} ms in its ${event} listener. Nothing else could run.`,
      fix: 'Use asynchronous calls, cut the work into slices, or move it to a worker thread.',
      evidence: evidenceOf({ ms, event }),
    },
  ]
}

function neverReached({ listener, unreached, stoppedBy }: Tally, { isBuiltIn }: Judging): Finding[] {
  if (!unreached || !stoppedBy) return []
  const { event, origin } = listener
  const { origin: stopper, owner } = stoppedBy.listener
  if (!stoppedBy.listener.isRegistered()) return []
  const isWaterfall = stoppedBy.mode === 'waterfall'
  const isSuspect = !(isBuiltIn(origin) && isBuiltIn(stopper)) && (isWaterfall || unreached >= ANSWERS_TO_WARN)
  const how = isWaterfall ? 'without calling next()' : 'first'
  const passOn = isWaterfall ? 'return next()' : 'return nothing'
  return [
    {
      kind: 'listener-never-runs',
      severity: isSuspect ? 'warning' : 'info',
      ...blame(listener),
      message: `The ${event} listener of ${origin.label} never ran: ${stopper.label} answered ${how}, ${times(unreached)}.`,
      fix: `Have ${stopper.label} ${passOn} for what it does not handle, or add this listener with prepend: true.`,
      evidence: evidenceOf({
        event,
        cause: 'answered',
        skipped: unreached,
        stoppedBy: stopper.label,
        stoppedByUid: owner.uid,
      }),
    },
  ]
}

function neverInScope({ listener, filtered, unreached }: Tally, { isBuiltIn }: Judging): Finding[] {
  const { event, origin } = listener
  if (!filtered || unreached || isBuiltIn(origin)) return []
  return [
    {
      kind: 'listener-never-runs',
      severity: 'warning',
      ...blame(listener),
      message: `The ${event} listener of ${origin.label} never ran: a scope filter left it out, ${times(filtered)}.`,
      fix: 'Add the listener in the scope that the event is sent to, or with global: true to hear every scope.',
      evidence: evidenceOf({ event, cause: 'filtered', skipped: filtered }),
    },
  ]
}

/** Only of plugins that are still loaded, and once for all the copies of a listener. */
export function findingsOf(run: Run, judging: Judging): Finding[] {
  const tallies = run.totals.all()
  // A listener in an idle scope is no fault while its twin in a busy one runs.
  const ran = new Set(tallies.filter(({ calls }) => calls).map(({ listener }) => twinKey(listener)))
  const found = new Map<string, Finding>()
  for (const tally of tallies.sort((a, b) => b.errors - a.errors || b.maxBlockingMs - a.maxBlockingMs)) {
    const { listener } = tally
    if (!listener.isOwnerLoaded()) continue
    const key = twinKey(listener)
    const isSilent = !tally.calls && listener.isRegistered()
    const rules = isSilent ? [neverReached, ...(ran.has(key) ? [] : [neverInScope])] : [throws, blocks]
    for (const finding of rules.flatMap((rule) => rule(tally, judging)))
      if (!found.has(finding.kind + key)) found.set(finding.kind + key, finding)
  }
  return [...found.values()]
}
