import { originOf, ownerOf, refOf, scopeFilterOf, type Hook, type HookTable } from '@dsh-debugger/cordis-internals'
import type { TimedDispatch, TimedListener } from '@dsh-debugger/protocol/profiler'

const NONE: readonly TimedListener[] = []

function describe(id: string, table: HookTable, name: string | symbol, hook: Hook): TimedListener {
  const weakHook = new WeakRef(hook)
  const weakFiber = new WeakRef(ownerOf(hook))
  return {
    id,
    event: String(name),
    owner: refOf(ownerOf(hook)),
    origin: originOf(ownerOf(hook)),
    isRegistered: () => table.of(name).some((other) => other === weakHook.deref()),
    isOwnerLoaded: () => typeof weakFiber.deref()?.uid === 'number',
  }
}

/** Says whose callbacks a dispatch is about to run, since Cordis hands them back without their owners. */
export class ListenerNames {
  readonly #table: HookTable
  readonly #known = new WeakMap<Hook, TimedListener>()
  #lastId = 0

  constructor(table: HookTable) {
    this.#table = table
  }

  /** Undefined if there is no listener, or the table does not account for exactly `count` callbacks. */
  match(name: string | symbol, thisArg: unknown, count: number): Omit<TimedDispatch, 'mode' | 'event'> | undefined {
    const hooks = this.#table.of(name)
    if (!hooks.length) return undefined
    if (hooks.length === count) return { listeners: hooks.map((hook) => this.#of(name, hook)), filtered: NONE }

    const reaches = scopeFilterOf(thisArg)
    if (!reaches) return undefined
    const listeners: TimedListener[] = []
    const filtered: TimedListener[] = []
    for (const hook of hooks) {
      const runs = count > 0 && reaches(hook)
      ;(runs ? listeners : filtered).push(this.#of(name, hook))
    }
    return listeners.length === count ? { listeners, filtered } : undefined
  }

  #of(name: string | symbol, hook: Hook): TimedListener {
    let listener = this.#known.get(hook)
    if (!listener) this.#known.set(hook, (listener = describe(`listener-${++this.#lastId}`, this.#table, name, hook)))
    return listener
  }
}
