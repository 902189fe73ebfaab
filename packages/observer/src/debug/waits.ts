import { DebuggerError } from '@dsh-debugger/protocol'
import type { Observation, WaitRequest, WaitResult } from '@dsh-debugger/protocol/runtime'
import type { Journal } from '../history/journal.ts'
import type { OpenSession } from './sessions.ts'

const MAX_WAITERS = 32
const REMOVAL_POLL_MS = 100

function matches(observation: Observation, { type, event }: WaitRequest): boolean {
  if (type !== undefined && observation.type !== type) return false
  return event === undefined || ('event' in observation && observation.event === event)
}

export class Waits {
  readonly #journal: Journal
  readonly #noticeRemovals: () => void
  #pending = 0

  constructor(journal: Journal, noticeRemovals: () => void) {
    this.#journal = journal
    this.#noticeRemovals = noticeRemovals
  }

  async wait(session: OpenSession, request: WaitRequest, signal?: AbortSignal): Promise<WaitResult> {
    const { afterSequence = session.state.observationSequence, timeoutMs = 15_000 } = request
    const isWanted = (seen: Observation): boolean => seen.sequence > afterSequence && matches(seen, request)

    this.#noticeRemovals()
    this.#journal.cursor()
    const kept = this.#journal.observations()
    if (kept[0] && afterSequence < kept[0].sequence - 1) return this.#result(session, 'gap', null)

    const found = kept.find(isWanted) ?? (timeoutMs > 0 ? await this.#next(session, isWanted, timeoutMs, signal) : null)
    if (found) session.state.observationSequence = Math.max(session.state.observationSequence, found.sequence)
    return this.#result(session, found ? 'found' : 'timeout', found)
  }

  /** Null when the time is up, the caller has gone, or the session ends. */
  async #next(
    session: OpenSession,
    isWanted: (observation: Observation) => boolean,
    timeoutMs: number,
    signal?: AbortSignal,
  ): Promise<Observation | null> {
    if (this.#pending >= MAX_WAITERS)
      throw new DebuggerError('limit-exceeded', `${MAX_WAITERS} waits are already pending. Let one end first.`)
    if (signal?.aborted) return null

    const { promise, resolve } = Promise.withResolvers<Observation | null>()
    const giveUp = (): void => resolve(null)
    const unwatch = this.#journal.watch((observation) => isWanted(observation) && resolve(observation))
    const deadline = setTimeout(giveUp, timeoutMs)
    const poll = setInterval(this.#noticeRemovals, REMOVAL_POLL_MS)
    signal?.addEventListener('abort', giveUp)
    session.onEnd.add(giveUp)
    this.#pending++
    try {
      return await promise
    } finally {
      this.#pending--
      session.onEnd.delete(giveUp)
      signal?.removeEventListener('abort', giveUp)
      clearInterval(poll)
      clearTimeout(deadline)
      unwatch()
    }
  }

  #result(session: OpenSession, outcome: WaitResult['outcome'], observation: Observation | null): WaitResult {
    const newestSequence = this.#journal.cursor() || null
    const kept = this.#journal.observations()
    const oldestSequence = kept[0]?.sequence ?? null
    const extent = { oldestSequence, newestSequence, retained: kept.length, truncated: (oldestSequence ?? 1) > 1 }
    const window = { bounded: true as const, ...extent, gap: outcome === 'gap' }
    return { outcome, observation, window, session: { ...session.state } }
  }
}
