/**
 * DSH folds a projection at every event, takes its view at every change even with no page open, and rewrites one file
 * with the states of all sessions every 200 events. So events are queued, getters fold them once somebody looks, and
 * the stored state is one string, which DSH copies, checks and writes many times faster than the objects in it.
 */
import type { SessionProjection } from '@dsh-debugger/protocol/host'

const MAX_QUEUED = 2000

interface Stored {
  readonly json: string
}

interface Queue<State> {
  state: State
  events: unknown[]
}

export function deferred<State>(
  { key, stateVersion, init, view }: SessionProjection<State>,
  batch: NonNullable<SessionProjection<State>['batch']>,
): SessionProjection<Stored> {
  const queues = new WeakMap<Stored, Queue<State>>()
  const fields = Object.keys(Object(view(init())))

  function folded(queue: Queue<State>): State {
    if (queue.events.length) queue.state = batch.apply(queue.state, queue.events.splice(0))
    return queue.state
  }

  function storedOf(queue: Queue<State>): Stored {
    const stored = {
      get json(): string {
        return JSON.stringify(folded(queue))
      },
    }
    queues.set(stored, queue)
    return stored
  }

  /** A state that DSH has read back from its cache has no queue yet. */
  const queueOf = (stored: Stored): Queue<State> => queues.get(stored) ?? { state: JSON.parse(stored.json), events: [] }

  return {
    key,
    stateVersion,
    init: () => storedOf({ state: init(), events: [] }),
    apply(stored, event) {
      const queue = queueOf(stored)
      if (queue.events.push(event) >= MAX_QUEUED) folded(queue)
      // A new object is how DSH knows of a change.
      return batch.shows(event) || !queues.has(stored) ? storedOf(queue) : stored
    },
    view(stored) {
      let value: Record<string, unknown> | undefined
      // DSH refuses a value that JSON would change, such as an undefined field.
      const read = (field: string): unknown =>
        (value ??= JSON.parse(JSON.stringify(view(folded(queueOf(stored))))))?.[field]
      const lazy = {}
      for (const field of fields) Object.defineProperty(lazy, field, { enumerable: true, get: () => read(field) })
      return lazy
    },
  }
}
