import type { Span, TimedCall, Trace, TraceOutcome } from '@dsh-debugger/protocol/profiler'
import type { DispatchMode } from '@dsh-debugger/protocol/runtime'

/** A dispatch as it is kept. Its calls are added as they are entered, and it becomes a `Trace` only when read. */
export interface OpenTrace {
  readonly id: string
  readonly mode: DispatchMode
  readonly event: string
  readonly experimentId: string | undefined
  readonly calls: TimedCall[]
}

type Ending = Pick<Trace, 'returnedAt' | 'settledAt' | 'outcome'>

/** Of the outcomes among a dispatch's calls, the first here is the dispatch's. */
const PRECEDENCE: TraceOutcome[] = ['running', 'threw', 'rejected', 'pending', 'fulfilled']

const endingOf = ({ returnedAt, settledAt, outcome }: Ending): Ending => ({ returnedAt, settledAt, outcome })

function latest(times: (number | null)[]): number | null {
  return times.reduce((max, time) => (time === null || (max !== null && max > time) ? max : time), null)
}

function endingOfAll(calls: TimedCall[]): Ending {
  const has = (outcome: TraceOutcome): boolean => calls.some((call) => call.outcome === outcome)
  const returnedAt = has('running') ? null : latest(calls.map((call) => call.returnedAt))
  const lastSettled = has('running') || has('pending') ? null : latest(calls.map((call) => call.settledAt))
  const settledAt = lastSettled === null ? null : latest([lastSettled, returnedAt])
  return { returnedAt, settledAt, outcome: PRECEDENCE.find(has) ?? 'returned' }
}

function spansOf({ id, calls }: OpenTrace): Span[] {
  return calls.flatMap((call) => {
    const { listener, order, enteredAt } = call
    if (!listener) return []
    return {
      id: `${id}.${order}`,
      listenerId: listener.id,
      owner: listener.owner,
      origin: listener.origin,
      order,
      enteredAt,
      ...endingOf(call),
      selfMs: call.returnedAt === null ? null : call.selfMs,
      nextCalls: call.nextCalls.map((next, index) => ({ id: index + 1, calledAt: next.enteredAt, ...endingOf(next) })),
    }
  })
}

export function toTrace(open: OpenTrace): Trace {
  const { id, mode, event, experimentId, calls } = open
  const [first] = calls
  const tail = calls.find((call) => !call.listener)
  return {
    version: 1,
    id,
    mode,
    event,
    ...(experimentId !== undefined && { experimentId }),
    startedAt: first?.enteredAt ?? 0,
    // A waterfall's result is its first listener's.
    ...(mode === 'waterfall' && first ? endingOf(first) : endingOfAll(calls)),
    listeners: spansOf(open),
    builtin: tail ? { enteredAt: tail.enteredAt, ...endingOf(tail) } : null,
  }
}
