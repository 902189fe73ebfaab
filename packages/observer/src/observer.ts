import type { Context } from '@deepseek-ai/cordis'
import { paginate } from '@dsh-debugger/protocol'
import {
  matchesPlugin,
  type Disclosure,
  type EventReport,
  type FiberDetail,
  type FiberReport,
  type FiberSelector,
  type PluginList,
  type PluginQuery,
  type RuntimeSummary,
} from '@dsh-debugger/protocol/runtime'
import { errorOf, fiberOfThis, hookTable, liveFibers, providedServices } from './cordis.ts'
import { describeError, originOf, refOf } from '@dsh-debugger/protocol/fibers'
import { describeFiber, waitingFor } from './fibers.ts'
import { DispatchJournal } from './journal.ts'
import { ListenerRegistry } from './listeners.ts'
import { pluginTree } from './plugin-tree.ts'

export interface ObserverOptions {
  /** How many of the latest dispatches to keep. @defaultValue 500 */
  maxDispatches?: number
}

/** Watches a Cordis app for as long as `ctx` lives. It wraps no listener and keeps no payload. */
export class Observer {
  readonly #ctx: Context
  readonly #listeners: ListenerRegistry
  readonly #journal: DispatchJournal

  constructor(ctx: Context, { maxDispatches = 500 }: ObserverOptions = {}) {
    this.#ctx = ctx
    this.#listeners = new ListenerRegistry(hookTable(ctx))
    this.#journal = new DispatchJournal(maxDispatches)
    ctx.on(
      'internal/dispatch',
      (_mode, _event, _args, thisArg: unknown) => {
        const fiber = fiberOfThis(thisArg)
        this.#journal.record(fiber ? refOf(fiber) : null)
      },
      { global: true },
    )
  }

  summary(): RuntimeSummary {
    const listeners = this.#listeners.all()
    return {
      generatedAt: Date.now(),
      events: new Set(listeners.map(({ listener }) => listener.event)).size,
      listeners: listeners.length,
      liveFibers: liveFibers(this.#ctx).length,
      dispatchWindow: { bounded: true, retained: this.#journal.retained },
      profiler: { instrumentation: 'disabled', traces: { bounded: true, retained: 0 } },
    }
  }

  plugins({ query = '', state, offset = 0, limit = Infinity }: PluginQuery = {}): PluginList {
    const owned = this.#listeners.byOwnerUid()
    const tree = pluginTree(liveFibers(this.#ctx), (uid) => owned.get(uid)?.length ?? 0)
    const matching = tree.filter((plugin) => (!state || plugin.state === state) && matchesPlugin(plugin, query))
    const { items, page } = paginate(matching, offset, limit)
    return { generatedAt: Date.now(), plugins: items, page }
  }

  event(name: string): EventReport {
    const listeners = this.#listeners
      .of(name)
      .map(({ listener, fiber }) => ({ ...listener, ownerLive: fiber.uid !== null, origin: originOf(fiber) }))
    return { generatedAt: Date.now(), name, found: listeners.length > 0, listenerCount: listeners.length, listeners }
  }

  fiber(selector: FiberSelector, disclosure: Disclosure = {}): FiberReport {
    const { uid, name } = selector
    const owned = this.#listeners.byOwnerUid()
    const services = providedServices(this.#ctx)
    const matches = [this.#ctx.root.fiber, ...liveFibers(this.#ctx)]
      .filter((fiber) => fiber.uid === uid || fiber.name === name || originOf(fiber).label === name)
      .map((fiber): FiberDetail => {
        const described = describeFiber(fiber)
        const listeners = (owned.get(fiber.uid) ?? []).map(({ listener }) => listener)
        return {
          ...described,
          ...originOf(fiber),
          waitingFor: waitingFor(fiber),
          provides: services.filter((service) => service.fiber.uid === fiber.uid).map((service) => service.name),
          error: described.state === 'failed' ? describeError(errorOf(fiber), disclosure) : null,
          ownedListenerIds: listeners.map(({ id }) => id),
          ownedEvents: [...new Set(listeners.map(({ event }) => event))].sort(),
          recentDispatchContextHits: this.#journal.hitsOn(described.uid),
        }
      })
    return { generatedAt: Date.now(), selector, matches: matches.sort((a, b) => a.uid - b.uid) }
  }
}
