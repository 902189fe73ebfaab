import type { Stretch, TimedListener } from '@dsh-debugger/protocol/profiler'
import type { Origin } from '@dsh-debugger/protocol/runtime'
import { STALL_MS, type Caught, type StallCatcher } from './stall-catcher.ts'

const MAX_STALLS = 200

type Suspect = Pick<TimedListener, 'owner' | 'origin' | 'isOwnerLoaded'>

/** All the stalls of one plugin in one event. `ms` is the longest. */
export interface Stall {
  plugin: Suspect | null
  event: string | null
  ms: number
  count: number
}

/**
 * The stalls of one run of the profiler. A listener's synchronous part is timed. Any other stall shows as a late beat,
 * and is put down to the one listener that went on right after it, or failing that to the code that was caught running.
 */
export class StallWatch {
  readonly #catcher: StallCatcher
  readonly #isBuiltIn: (origin: Origin) => boolean
  readonly #stalls = new Map<string, Stall>()
  readonly #stopBeats: () => void
  #explainedMs = 0
  /** Listeners that have ended a long asynchronous stretch since the last beat. */
  #resumed: { listener: TimedListener; ms: number }[] = []
  #isStopped = false

  constructor(catcher: StallCatcher, isBuiltIn: (origin: Origin) => boolean) {
    this.#catcher = catcher
    this.#isBuiltIn = isBuiltIn
    this.#stopBeats = catcher.watchClosely((caught) => {
      const isReported = !caught || this.#explain(caught)
      this.#resumed = []
      this.#explainedMs = 0
      return isReported
    })
  }

  note(listener: TimedListener | null, event: string, ms: number, how: Stretch): void {
    if (how === 'blocking') this.#explainedMs += ms
    if (ms < STALL_MS.profiled || this.#isStopped) return
    if (how === 'blocking') this.#add(listener, event, ms)
    else if (listener && this.#catcher.heldMs() - this.#explainedMs >= STALL_MS.profiled)
      this.#resumed.push({ listener, ms })
  }

  /** Longest first. */
  all(): Stall[] {
    return [...this.#stalls.values()].sort((a, b) => b.ms - a.ms)
  }

  stop(): void {
    if (!this.#isStopped) this.#stopBeats()
    this.#isStopped = true
  }

  /** Returns false for one that is left to be noted as a fault, with its function and its line. */
  #explain({ ms: wholeMs, row }: Caught): boolean {
    const ms = wholeMs - this.#explainedMs
    if (ms < STALL_MS.profiled) return true
    if (row) return false
    const resumed = this.#resumed.filter((stretch) => stretch.ms >= ms / 2).map(({ listener }) => listener)
    const [only, another] = new Set(resumed.filter(({ origin }) => !this.#isBuiltIn(origin)))
    if (only && !another) this.#add(only, only.event, ms)
    else this.#add(null, null, ms)
    return true
  }

  #add(plugin: Suspect | null, event: string | null, ms: number): void {
    const key = JSON.stringify([plugin?.origin, event])
    const known = this.#stalls.get(key)
    if (!known && this.#stalls.size >= MAX_STALLS) return
    this.#stalls.set(key, { plugin, event, ms: Math.max(ms, known?.ms ?? 0), count: (known?.count ?? 0) + 1 })
  }
}
