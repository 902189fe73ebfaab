import { randomBytes } from 'node:crypto'
import type { Gate } from '@dsh-debugger/protocol/host'
import type { Pause } from '@dsh-debugger/protocol/intervention'
import { toCallResult } from '../results.ts'

export type ResumeCause = 'user' | 'timeout' | 'cancelled'

export interface HoldEvents {
  paused(pause: Pause): void
  resumed(pause: Pause, cause: ResumeCause): void
}

const NOT_LET_THROUGH =
  'The debugger held this call at a breakpoint, and nobody let it through, so it did not run. Ask the user before you try it again.'

/** The agents that are being held. Every hold ends: by `answer`, by `abandon`, by its timer, or with its turn. */
export class Holds {
  readonly #open = new Map<Pause, (cause: ResumeCause, refusal?: string) => void>()
  readonly #timeoutMs: number
  readonly #events: HoldEvents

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
      // Not a count, which would start again at a reload and fit an old window's answer.
      id: `pause-${randomBytes(4).toString('hex')}`,
      ...where,
      ...why,
      ...times,
      result: gate.call && outcome && toCallResult(gate.call.name, outcome),
    }
    const { promise, resolve } = Promise.withResolvers<string | undefined>()
    const cancel = (): void => this.abandon(pause, 'cancelled')
    const timer = setTimeout(() => this.abandon(pause, 'timeout'), this.#timeoutMs)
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

  answer(pause: Pause, cause: ResumeCause, refusal?: string): void {
    this.#open.get(pause)?.(cause, refusal)
  }

  /** Ends a hold that nobody has answered. The agent goes on, but a call does not run. */
  abandon(pause: Pause, cause: ResumeCause): void {
    this.answer(pause, cause, pause.at === 'call' ? NOT_LET_THROUGH : undefined)
  }
}
