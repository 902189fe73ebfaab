import type { Context, Fiber } from '@deepseek-ai/cordis'
import { adopterOf } from './fibers.ts'

/** One registration of a listener. It keeps its identity for as long as it is registered. */
export interface Hook {
  ctx: Context
  /** A proxy of the listener: its `name` and `length` show through, its identity does not. */
  callback: { name: string; length: number }
  prepend?: boolean
  global?: boolean
}

export const FILTER = Symbol.for('cordis.filter')
const NONE: readonly Hook[] = []

export const ownerOf = (hook: Hook): Fiber => hook.ctx.fiber

/** The plugin whose listener it is, which need not be the one that holds it. */
export const authorOf = (hook: Hook): Fiber => adopterOf(hook.callback) ?? ownerOf(hook)

/** Cordis dispatches events of its own, one for each read of a service among them. */
export const isInternalEvent = (event: string): boolean => event.startsWith('internal/')

/** The test of whether a dispatch with this `this` reaches a listener. Undefined if it reaches all. */
export function scopeFilterOf(thisArg: unknown): ((hook: Hook) => boolean) | undefined {
  const filter: unknown = Object(thisArg)[FILTER]
  return typeof filter === 'function' ? (hook) => hook.global || filter.call(thisArg, hook.ctx) : undefined
}

/** A live view of an app's listeners. Removing one fires no event, so nothing here is cached. */
export class HookTable {
  readonly #hooks: Record<string | symbol, Hook[] | undefined>

  constructor(ctx: Context) {
    this.#hooks = ctx.events._hooks
  }

  events(): (string | symbol)[] {
    return Reflect.ownKeys(this.#hooks)
  }

  /** In the order they run. */
  of(event: string | symbol): readonly Hook[] {
    const hooks = this.#hooks[event]
    return Array.isArray(hooks) ? hooks : NONE
  }
}
