import type { Fiber } from '@deepseek-ai/cordis'
import { ownerOf, refOf, type Hook, type HookTable } from '@dsh-debugger/cordis-internals'
import type { Listener } from '@dsh-debugger/protocol/runtime'

export interface LiveListener {
  listener: Listener
  fiber: Fiber
  hook: Hook
}

/** Reads listeners from Cordis's own table each time, since removing one fires no event. */
export class ListenerRegistry {
  readonly #table: HookTable
  readonly #ids = new WeakMap<Hook, number>()
  #lastId = 0

  constructor(table: HookTable) {
    this.#table = table
  }

  /** In the order they run. */
  of(event: string | symbol): LiveListener[] {
    return this.#table.of(event).map((hook, order) => {
      const fiber = ownerOf(hook)
      const flags = { prepend: Boolean(hook.prepend), global: Boolean(hook.global) }
      return {
        fiber,
        hook,
        listener: { id: this.#idOf(hook), event: String(event), order, ...flags, owner: refOf(fiber) },
      }
    })
  }

  all(): LiveListener[] {
    return this.#table.events().flatMap((event) => this.of(event))
  }

  byOwnerUid(): Map<number | null, LiveListener[]> {
    return Map.groupBy(this.all(), ({ fiber }) => fiber.uid)
  }

  #idOf(hook: Hook): number {
    let id = this.#ids.get(hook)
    if (id === undefined) this.#ids.set(hook, (id = ++this.#lastId))
    return id
  }
}

export function eventNamesOf(listeners: LiveListener[] = []): string[] {
  return [...new Set(listeners.map(({ listener }) => listener.event))].sort()
}
