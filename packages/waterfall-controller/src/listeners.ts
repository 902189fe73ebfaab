import {
  authorOf,
  originOf,
  refOf,
  scopeFilterOf,
  siteOfError,
  siteOfListener,
  type AddedRows,
  type Hook,
  type HookTable,
} from '@dsh-debugger/cordis-internals'
import type { TimedDispatch, TimedListener } from '@dsh-debugger/protocol/profiler'
import type { Site } from '@dsh-debugger/protocol/runtime'

const NONE: readonly TimedListener[] = []

function describe(id: string, table: HookTable, name: string | symbol, hook: Hook, isAdded: boolean): TimedListener {
  const weakHook = new WeakRef(hook)
  const weakFiber = new WeakRef(authorOf(hook))
  let site: Site | undefined
  function ownSite(): Site {
    const registered = weakHook.deref()
    return (site ??= registered && siteOfListener(registered, String(name))) ?? {}
  }
  return {
    id,
    event: String(name),
    owner: refOf(authorOf(hook)),
    origin: originOf(authorOf(hook)),
    isAdded,
    site(error) {
      const fiber = weakFiber.deref()
      return error === undefined || !fiber ? ownSite() : siteOfError(fiber, error, ownSite)
    },
    isRegistered: () => table.of(name).some((other) => other === weakHook.deref()),
    isOwnerLoaded: () => typeof weakFiber.deref()?.uid === 'number',
  }
}

/** Says whose callbacks a dispatch is about to run, since Cordis hands them back without their owners. */
export class ListenerNames {
  readonly #table: HookTable
  readonly #added: AddedRows
  readonly #known = new WeakMap<Hook, TimedListener>()
  #lastId = 0

  constructor(table: HookTable, added: AddedRows) {
    this.#table = table
    this.#added = added
  }

  /** Undefined if there is no listener, or the table does not account for exactly `count` callbacks. */
  match(name: string | symbol, thisArg: unknown, count: number): Omit<TimedDispatch, 'mode' | 'event'> | undefined {
    const hooks = this.#table.of(name)
    if (!hooks.length) return undefined
    if (hooks.length === count) return { listeners: hooks.map((hook) => this.of(name, hook)), filtered: NONE }

    const reaches = scopeFilterOf(thisArg)
    if (!reaches) return undefined
    const listeners: TimedListener[] = []
    const filtered: TimedListener[] = []
    for (const hook of hooks) {
      const runs = count > 0 && reaches(hook)
      ;(runs ? listeners : filtered).push(this.of(name, hook))
    }
    return listeners.length === count ? { listeners, filtered } : undefined
  }

  of(name: string | symbol, hook: Hook): TimedListener {
    let listener = this.#known.get(hook)
    if (listener) return listener
    listener = describe(`listener-${++this.#lastId}`, this.#table, name, hook, this.#added.include(authorOf(hook)))
    this.#known.set(hook, listener)
    return listener
  }
}
