/**
 * Gets around chosen listeners, and leaves the listener table and the event service as they are. Cordis calls `bind` on
 * each listener for each dispatch, so a chosen one gets a `bind` of its own. A Cordis that stopped doing so would merely
 * go unwatched.
 */
import type { Context } from '@deepseek-ai/cordis'
import type { DispatchMode } from '@dsh-debugger/protocol/runtime'
import { isMode } from './dispatch-patch.ts'
import { HookTable, type Hook } from './listeners.ts'
import type { Callback } from './seam.ts'
import { onDispatch, onListenerAdded } from './watch.ts'

export type Around = (callback: Callback, hook: Hook, event: string, mode: DispatchMode) => Callback

/** By the proxy that Cordis made of the listener, so that the plugin's own use of its function is untouched. */
const wrappers = new WeakMap<object, (callback: Callback) => Callback>()

function bind(this: Callback, ...args: [unknown, ...unknown[]]): Callback {
  const bound: Callback = Function.prototype.bind.apply(this, args)
  return wrappers.get(this)?.(bound) ?? bound
}

/** For as long as `ctx` lives. */
export function aroundListeners(ctx: Context, isChosen: (hook: Hook) => boolean, around: Around): void {
  const table = new HookTable(ctx)
  const changed = new Set(table.events())
  const judged = new WeakSet<Hook>()
  let mode: DispatchMode = 'emit'
  let isOn = true

  function choose(hook: Hook, event: string): void {
    const { callback } = hook
    if (judged.has(hook)) return
    judged.add(hook)
    const present: unknown = Reflect.get(callback, 'bind')
    if (wrappers.has(callback) || (present !== Function.prototype.bind && present !== bind) || !isChosen(hook)) return
    wrappers.set(callback, (bound) => (isOn ? around(bound, hook, event, mode) : bound))
    Reflect.defineProperty(callback, 'bind', { value: bind, configurable: true, writable: true })
  }

  onListenerAdded(ctx, (event) => void changed.add(event))
  onDispatch(ctx, (type, event) => {
    if (isMode(type)) mode = type
    if (changed.delete(event)) for (const hook of table.of(event)) choose(hook, event)
  })
  ctx.effect(
    () => () => {
      isOn = false
      for (const { callback } of table.events().flatMap((event) => table.of(event)))
        if (wrappers.delete(callback)) Reflect.deleteProperty(callback, 'bind')
    },
    'listener watch',
  )
}
