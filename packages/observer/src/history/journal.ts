import type { Change, Dispatch, FiberRef, Observation } from '@dsh-debugger/protocol/runtime'
import { Ring } from './ring.ts'

/** How many of the latest changes a wait can look back over. */
const WINDOW = 500

interface DispatchEntry extends Dispatch {
  sequence: number
}

function observe(entry: DispatchEntry): Observation {
  const { sequence, timestamp: observedAt, id: dispatchId, event, mode, argCount, registeredListeners } = entry
  return { sequence, observedAt, type: 'dispatch-observed', dispatchId, event, mode, argCount, registeredListeners }
}

/**
 * Dispatches and other changes, numbered in one sequence. It holds no argument and no live object.
 *
 * A burst (a stream's deltas, a thousand fibers starting) shares one entry, so that it cannot flush the rest. Reading
 * `cursor` ends every burst: whatever happens after a reader has seen a sequence gets a later one.
 */
export class Journal {
  readonly #maxDispatches: number
  readonly #dispatches: Ring<DispatchEntry>
  readonly #changes = new Ring<Observation>(WINDOW)
  readonly #streams = new Map<string, DispatchEntry>()
  readonly #bursts = new Map<string, number>()
  readonly #watchers = new Set<(observation: Observation) => void>()
  #sequence = 0
  #lastDispatchId = 0

  constructor(maxDispatches: number) {
    if (!Number.isInteger(maxDispatches) || maxDispatches < 1)
      throw new RangeError('maxDispatches must be a positive integer.')
    this.#maxDispatches = maxDispatches
    this.#dispatches = new Ring(Math.max(maxDispatches, WINDOW))
  }

  get retainedDispatches(): number {
    return Math.min(this.#dispatches.size, this.#maxDispatches)
  }

  /** Counts a delta on its stream's entry. False if there is none to count it on. */
  extendStream(event: string): boolean {
    const entry = this.#streams.get(event)
    if (!entry || this.#lastDispatchId - entry.id >= this.#maxDispatches) return false
    entry.count++
    return true
  }

  recordDispatch(
    mode: string,
    event: string,
    argCount: number,
    registeredListeners: number,
    thisFiber: FiberRef | null,
    opensStream: boolean,
  ): void {
    const entry: DispatchEntry = {
      sequence: ++this.#sequence,
      id: ++this.#lastDispatchId,
      timestamp: Date.now(),
      mode,
      event,
      argCount,
      registeredListeners,
      thisFiber,
      count: 1,
    }
    this.#dispatches.push(entry)
    if (opensStream) this.#streams.set(event, entry)
    else if (this.#streams.size) this.#streams.delete(event)
    if (this.#watchers.size) this.#publish(observe(entry))
  }

  /** Changes with the same `burst` key share an entry. */
  recordChange(change: Change, burst?: string): void {
    const open = burst === undefined ? undefined : this.#bursts.get(burst)
    if (open !== undefined && this.#sequence - open < WINDOW) return
    const observation = { sequence: ++this.#sequence, observedAt: Date.now(), ...change }
    this.#changes.push(observation)
    if (burst !== undefined) this.#bursts.set(burst, observation.sequence)
    this.#publish(observation)
  }

  /** Newest first. */
  dispatches(): Dispatch[] {
    return this.#dispatches
      .newestFirst()
      .slice(0, this.#maxDispatches)
      .map(({ sequence: _sequence, ...dispatch }) => dispatch)
  }

  /** The newest sequence, or 0. */
  cursor(): number {
    this.#streams.clear()
    this.#bursts.clear()
    return this.#sequence
  }

  /** Oldest first, with no sequence missing between its ends. */
  observations(): Observation[] {
    const isKept = ({ sequence }: { sequence: number }): boolean => sequence > this.#sequence - WINDOW
    const dispatches = this.#dispatches.oldestFirst().filter(isKept).map(observe)
    return [...dispatches, ...this.#changes.oldestFirst().filter(isKept)].sort((a, b) => a.sequence - b.sequence)
  }

  watch(watcher: (observation: Observation) => void): () => void {
    this.#watchers.add(watcher)
    return () => void this.#watchers.delete(watcher)
  }

  #publish(observation: Observation): void {
    for (const watcher of this.#watchers) watcher(observation)
  }
}
