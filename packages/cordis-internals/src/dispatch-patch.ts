import { DISPATCH_MODES, type DispatchMode } from '@dsh-debugger/protocol/runtime'
import { isInternalEvent } from './listeners.ts'
import { callbacksIn, type Callback, type Seam } from './seam.ts'

const MODES = new Set<unknown>(DISPATCH_MODES)
export const isMode = (type: unknown): type is DispatchMode => MODES.has(type)
const isPublic = (name: unknown): name is string | symbol =>
  typeof name === 'string' ? !isInternalEvent(name) : typeof name === 'symbol'

/** Sees a dispatch before it runs, and may replace its callbacks and arguments in place. */
export type Interceptor = (
  mode: DispatchMode,
  event: string | symbol,
  thisArg: unknown,
  args: unknown[],
  callbacks: Callback[],
) => void

/**
 * Methods put on one app's event service, in front of its class's. They hand over the callbacks of each dispatch, and
 * leave the listener table and the code that runs the callbacks alone.
 */
export class DispatchPatch {
  readonly #seam: Seam
  readonly #methods: [name: string, method: unknown][]
  #intercept: Interceptor | null

  constructor(seam: Seam, intercept: Interceptor) {
    this.#seam = seam
    this.#intercept = intercept
    this.#methods = Object.entries(this.#makeMethods())
    for (const [name, value] of this.#methods)
      Object.defineProperty(seam.events, name, { value, configurable: true, writable: true })
  }

  get isActive(): boolean {
    return this.#intercept !== null
  }

  get isOnTop(): boolean {
    return this.#methods.every(([name, method]) => Reflect.get(this.#seam.events, name) === method)
  }

  /** A method that someone else has wrapped stays, passing calls through, and goes once they have put it back. */
  remove(): void {
    const { events } = this.#seam
    this.#intercept = null
    for (const [name, method] of this.#methods)
      if (Reflect.get(events, name) === method) Reflect.deleteProperty(events, name)
  }

  #makeMethods(): Record<string, unknown> {
    const { events, method } = this.#seam
    const inherited = Object.getPrototypeOf(events)
    // oxlint-disable-next-line typescript/no-this-alias -- the methods' own `this` is the event service
    const patch = this
    let isParallel = false

    function resolve(this: unknown, type: string, args: unknown[]): unknown {
      const mode = isParallel ? 'parallel' : type
      isParallel = false
      const hasThis = typeof args[0] === 'object' || typeof args[0] === 'function'
      const thisArg = hasThis ? args[0] : null
      const name = args[hasThis ? 1 : 0]
      const resolved: unknown = inherited[method].call(this, type, args)
      if (!patch.#intercept) patch.remove()
      else if (isPublic(name) && isMode(mode)) {
        const callbacks = callbacksIn(method, resolved)
        if (callbacks) patch.#intercept(mode, name, thisArg, args, callbacks)
      }
      return resolved
    }

    // DSH's Cordis tells the seam that a parallel dispatch is an emit.
    function parallel(this: unknown, ...args: unknown[]): unknown {
      isParallel = true
      try {
        return inherited.parallel.apply(this, args)
      } finally {
        isParallel = false
      }
    }

    return method === 'dispatch' ? { dispatch: resolve, parallel } : { _resolve: resolve }
  }
}
