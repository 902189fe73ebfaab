import type { TimedDispatch, Trace } from '@dsh-debugger/protocol/profiler'
import { windowOf, type DispatchMode, type Window } from '@dsh-debugger/protocol/runtime'
import { toTrace, type OpenTrace } from './trace.ts'

export interface TraceQuery {
  event?: string
  experimentId?: string
  mode?: DispatchMode
  /** @defaultValue 20 */
  limit?: number
}

/** The latest traces. A new one takes the place of the oldest. */
export class TraceStore {
  readonly #ring: OpenTrace[] = []
  readonly #capacity: number
  #opened = 0

  constructor(maxTraces = 200) {
    if (!Number.isInteger(maxTraces) || maxTraces < 1)
      throw new RangeError(`maxTraces must be a whole number of 1 or more, not ${maxTraces}.`)
    this.#capacity = maxTraces
  }

  get size(): number {
    return this.#ring.length
  }

  open({ mode, event }: Pick<TimedDispatch, 'mode' | 'event'>, experimentId?: string): OpenTrace {
    const trace: OpenTrace = { id: `trace-${this.#opened + 1}`, mode, event, experimentId, calls: [] }
    this.#ring[this.#opened++ % this.#capacity] = trace
    return trace
  }

  /** Newest first. Filters are exact. */
  search({ event, experimentId, mode, limit = 20 }: TraceQuery = {}): { traces: Trace[]; window: Window } {
    const oldest = this.#opened % this.#capacity
    const matches = [...this.#ring.slice(oldest), ...this.#ring.slice(0, oldest)]
      .filter((trace) => (event ?? trace.event) === trace.event && (mode ?? trace.mode) === trace.mode)
      .filter((trace) => experimentId === undefined || trace.experimentId === experimentId)
    const { items, window } = windowOf(matches.reverse(), this.size, limit)
    return { traces: items.map(toTrace), window }
  }
}
