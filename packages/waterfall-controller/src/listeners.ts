import { originOf, refOf } from '@dsh-debugger/protocol/fibers'
import type { TimedDispatch, TimedListener } from '@dsh-debugger/protocol/profiler'
import { FILTER, type Events, type Hook } from './seam.ts'

const NONE: readonly TimedListener[] = []

function describe(id: string, events: Events, name: string | symbol, hook: Hook): TimedListener {
  const weakHook = new WeakRef(hook)
  const weakFiber = new WeakRef(hook.ctx.fiber)
  return {
    id,
    event: String(name),
    owner: refOf(hook.ctx.fiber),
    origin: originOf(hook.ctx.fiber),
    isRegistered: () => events._hooks[name]?.some((other) => other === weakHook.deref()) ?? false,
    isOwnerLoaded: () => typeof weakFiber.deref()?.uid === 'number',
  }
}

/** Says whose callbacks a dispatch is about to run, since Cordis hands them back without their owners. */
export class ListenerNames {
  readonly #events: Events
  readonly #known = new WeakMap<Hook, TimedListener>()
  #lastId = 0

  constructor(events: Events) {
    this.#events = events
  }

  /** Undefined if there is no listener, or the table does not account for exactly `count` callbacks. */
  match(name: string | symbol, thisArg: unknown, count: number): Omit<TimedDispatch, 'mode' | 'event'> | undefined {
    const hooks = this.#events._hooks[name]
    if (!hooks?.length) return undefined
    if (hooks.length === count) return { listeners: hooks.map((hook) => this.#of(name, hook)), filtered: NONE }

    const filter: unknown = Object(thisArg)[FILTER]
    if (typeof filter !== 'function') return undefined
    const listeners: TimedListener[] = []
    const filtered: TimedListener[] = []
    for (const hook of hooks) {
      const runs = count > 0 && (hook.global || filter.call(thisArg, hook.ctx))
      ;(runs ? listeners : filtered).push(this.#of(name, hook))
    }
    return listeners.length === count ? { listeners, filtered } : undefined
  }

  #of(name: string | symbol, hook: Hook): TimedListener {
    let listener = this.#known.get(hook)
    if (!listener) this.#known.set(hook, (listener = describe(`listener-${++this.#lastId}`, this.#events, name, hook)))
    return listener
  }
}
