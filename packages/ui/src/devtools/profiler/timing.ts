import type { Tone } from '@dsh-debugger/protocol'
import type { NextCall, Span, Trace, TraceOutcome } from '@dsh-debugger/protocol/profiler'
import type { Interval } from '../../kit/TimeAxis.tsx'

export type Ending = Pick<NextCall, 'returnedAt' | 'settledAt' | 'outcome'>

export const OUTCOME_TONES: Record<TraceOutcome, Tone> = {
  running: 'warn',
  pending: 'warn',
  returned: 'good',
  fulfilled: 'good',
  threw: 'bad',
  rejected: 'bad',
}

/** Null while it has not ended. */
export function endOf({ returnedAt, settledAt, outcome }: Ending): number | null {
  return outcome === 'running' || outcome === 'pending' ? null : (settledAt ?? returnedAt)
}

export function lengthOf(start: number, ending: Ending): number | null {
  const end = endOf(ending)
  return end === null ? null : end - start
}

/** From the dispatch to the last thing recorded, which a late `next()` or an async listener can put after its end. */
export function extentOf(trace: Trace): Interval {
  const parts = [trace, trace.builtin ?? [], ...trace.listeners.flatMap((span) => [span, ...span.nextCalls])].flat()
  const times = parts.flatMap((part) => [
    part.returnedAt,
    part.settledAt,
    'enteredAt' in part ? part.enteredAt : null,
    'calledAt' in part ? part.calledAt : null,
  ])
  return {
    start: trace.startedAt,
    end: times.reduce<number>((last, time) => Math.max(last, time ?? last), trace.startedAt),
  }
}

/** Called after the listener itself had ended. */
export function isLate(call: NextCall, span: Span): boolean {
  return call.calledAt > (endOf(span) ?? Infinity)
}
