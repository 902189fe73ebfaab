import type { DispatchRecorder, Recorder, Stretch, TimedCall, TimedDispatch } from '@dsh-debugger/protocol/profiler'
import { describeError, type ErrorInfo } from '@dsh-debugger/protocol/runtime'
import { TotalsTable, type OpenTrace, type TraceStore } from '@dsh-debugger/trace-store'
import type { StallWatch } from './stalls.ts'

export type Keep = 'traces' | 'totals'

export interface RunOptions {
  experimentId: string | undefined
  stalls: StallWatch
  /** Null keeps totals alone. */
  traces: TraceStore | null
  isStreamDelta?(event: string, args: readonly unknown[]): boolean
  onTrace(trace: OpenTrace): void
}

/** A listener can throw anything, even a value that throws when it is read. */
function describeSafely(error: unknown): ErrorInfo {
  try {
    const { name, message } = describeError(error instanceof Error || typeof error === 'string' ? error : '', {
      content: true,
    })
    return { name: String(name), message: message || '(no text)' }
  } catch {
    return { name: 'Error' }
  }
}

/** One stretch of profiling, from a start to its stop. */
export class Run {
  readonly startedAt = Date.now()
  stoppedAt: number | null = null
  dispatches = 0
  readonly totals = new TotalsTable()
  readonly options: RunOptions

  constructor(options: RunOptions) {
    this.options = options
  }

  readonly record: Recorder = (dispatch, args) => {
    for (const listener of dispatch.filtered) this.totals.of(listener).filtered++
    this.dispatches++
    if (!dispatch.listeners.length) return undefined
    const { traces, isStreamDelta } = this.options
    return new Recording(this, dispatch, traces && !isStreamDelta?.(dispatch.event, args) ? traces : null)
  }
}

/** Adds one dispatch to its run's totals, and to the traces. */
class Recording implements DispatchRecorder {
  readonly #run: Run
  readonly #dispatch: TimedDispatch
  readonly #store: TraceStore | null
  #trace: OpenTrace | undefined
  #openCalls = 0
  #firstSkipped = Infinity

  constructor(run: Run, dispatch: TimedDispatch, store: TraceStore | null) {
    this.#run = run
    this.#dispatch = dispatch
    this.#store = store
  }

  entered(call: TimedCall): void {
    if (this.#store) {
      this.#openCalls++
      this.#trace ??= this.#store.open(this.#dispatch, this.#run.options.experimentId)
      if (this.#trace.calls.push(call) === 1) this.#run.options.onTrace(this.#trace)
    }
    if (!call.listener) return
    const tally = this.#run.totals.of(call.listener)
    tally.calls++
    if (call.order >= this.#firstSkipped && tally.unreached) tally.unreached--
  }

  spent({ listener }: TimedCall, ms: number, how: Stretch): void {
    this.#run.options.stalls.note(listener, this.#dispatch.event, ms, how)
    if (!listener || how === 'detached') return
    const tally = this.#run.totals.of(listener)
    tally.selfMs += ms
    if (how === 'blocking' && ms > tally.maxBlockingMs) tally.maxBlockingMs = ms
  }

  ended(call: TimedCall): void {
    // Whoever heard of the trace when it opened reads it after its synchronous part, so only a later end is news.
    if (this.#trace && --this.#openCalls === 0 && call.settledAt !== null) this.#run.options.onTrace(this.#trace)
  }

  raised({ listener }: TimedCall, error: unknown): void {
    if (!listener) return
    const tally = this.#run.totals.of(listener)
    tally.errors++
    tally.lastError = describeSafely(error)
  }

  answered({ listener }: TimedCall, firstSkipped: number): void {
    const { listeners, mode } = this.#dispatch
    for (const skipped of listeners.slice(firstSkipped)) {
      const tally = this.#run.totals.of(skipped)
      if (this.#firstSkipped === Infinity) tally.unreached++
      tally.stoppedBy = listener && { listener, mode }
    }
    this.#firstSkipped = Math.min(this.#firstSkipped, firstSkipped)
  }
}
