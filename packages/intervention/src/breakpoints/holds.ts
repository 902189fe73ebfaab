import type { Gate } from '@dsh-debugger/protocol/host'
import type { Pause } from '@dsh-debugger/protocol/intervention'
import { toCallResult } from '../results.ts'

export type ResumeCause = 'user' | 'timeout' | 'cancelled'

export interface HoldEvents {
  paused(pause: Pause): void
  resumed(pause: Pause, cause: ResumeCause): void
}

/** The agents that are being held. Every hold ends: by `end`, by its timer, or with its turn. */
export class Holds {
  readonly #open = new Map<Pause, (cause: ResumeCause, refusal?: string) => void>()
  readonly #timeoutMs: number
  readonly #events: HoldEvents
  #lastId = 0

  constructor(timeoutMs: number, events: HoldEvents) {
    this.#timeoutMs = timeoutMs
    this.#events = events
  }

  /** Oldest first. */
  list(sessionId?: string): Pause[] {
    return [...this.#open.keys()].filter((pause) => sessionId === undefined || pause.sessionId === sessionId)
  }

  /** Resolves to the reason, if the held call is refused. */
  begin(gate: Gate, why: Pick<Pause, 'reason' | 'breakpointId'>): Promise<string | undefined> {
    const { signal, outcome, seq: _seq, ...where } = gate
    const since = Date.now()
    const times = { since, until: since + this.#timeoutMs }
    const pause = {
      id: `pause-${++this.#lastId}`,
      ...where,
      ...why,
      ...times,
      result: gate.call && outcome && toCallResult(gate.call.name, outcome),
    }
    const { promise, resolve } = Promise.withResolvers<string | undefined>()
    const cancel = (): void => this.end(pause, 'cancelled')
    const timer = setTimeout(() => this.end(pause, 'timeout'), this.#timeoutMs)
    signal.addEventListener('abort', cancel)
    this.#open.set(pause, (cause, refusal) => {
      this.#open.delete(pause)
      clearTimeout(timer)
      signal.removeEventListener('abort', cancel)
      resolve(refusal)
      this.#events.resumed(pause, cause)
    })
    this.#events.paused(pause)
    return promise
  }

  end(pause: Pause, cause: ResumeCause, refusal?: string): void {
    this.#open.get(pause)?.(cause, refusal)
  }
}
