import type { Recorder } from '@dsh-debugger/protocol/profiler'
import { DISPATCH_MODES, type DispatchMode } from '@dsh-debugger/protocol/runtime'
import { Call, type Chain } from './call.ts'
import type { ListenerNames } from './listeners.ts'
import { callbacksIn, type Callback, type Seam } from './seam.ts'

const MODES = new Set<unknown>(DISPATCH_MODES)
const isMode = (type: unknown): type is DispatchMode => MODES.has(type)
const isCallback = (value: unknown): value is Callback => typeof value === 'function'
const isPublic = (name: unknown): name is string | symbol =>
  typeof name === 'string' ? !name.startsWith('internal/') : typeof name === 'symbol'

function timed(chain: Chain, callback: Callback, listener: Call['listener'], order: number): Callback {
  return function (...args) {
    const call = new Call(chain, listener, order)
    if (listener && chain.mode === 'waterfall') {
      const next = args[args.length - 1]
      if (isCallback(next)) args[args.length - 1] = call.wrapNext(next)
    }
    return call.run(callback, this, args)
  }
}

/**
 * Methods put on one app's event service, in front of its class's. They wrap the callbacks of each dispatch, and
 * leave the listener table and the code that runs the callbacks alone.
 */
export class Patch {
  readonly #seam: Seam
  readonly #names: ListenerNames
  readonly #methods: [name: string, method: unknown][]
  #recorder: Recorder | null

  constructor(seam: Seam, names: ListenerNames, recorder: Recorder) {
    this.#seam = seam
    this.#names = names
    this.#recorder = recorder
    this.#methods = Object.entries(this.#makeMethods())
    for (const [name, value] of this.#methods)
      Object.defineProperty(seam.events, name, { value, configurable: true, writable: true })
  }

  get isRecording(): boolean {
    return this.#recorder !== null
  }

  get isOnTop(): boolean {
    return this.#methods.every(([name, method]) => Reflect.get(this.#seam.events, name) === method)
  }

  /** A method that someone else has wrapped stays, passing calls through, and goes once they have put it back. */
  remove(): void {
    const { events } = this.#seam
    this.#recorder = null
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
      if (!patch.#recorder) patch.remove()
      else if (isPublic(name) && isMode(mode)) patch.#instrument(mode, name, thisArg, args, resolved)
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

  #instrument(mode: DispatchMode, name: string | symbol, thisArg: unknown, args: unknown[], resolved: unknown): void {
    const callbacks = callbacksIn(this.#seam.method, resolved)
    const matched = callbacks && this.#names.match(name, thisArg, callbacks.length)
    if (!callbacks || !matched) return
    const { listeners, filtered } = matched
    const recorder = this.#recorder?.({ mode, event: String(name), listeners, filtered }, args)
    if (!recorder) return

    const chain: Chain = { mode, recorder, length: listeners.length, reached: 0, caller: null }
    callbacks.forEach((callback, order) => (callbacks[order] = timed(chain, callback, listeners[order] ?? null, order)))
    // Left unwrapped, the tail's time would land on the last listener.
    const tail = args[args.length - 1]
    if (mode === 'waterfall' && isCallback(tail)) args[args.length - 1] = timed(chain, tail, null, listeners.length)
  }
}
