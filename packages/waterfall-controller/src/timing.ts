import type { Around, Callback, Interceptor } from '@dsh-debugger/cordis-internals'
import type { Recorder } from '@dsh-debugger/protocol/profiler'
import { Call, type Chain } from './call.ts'
import type { ListenerNames } from './listeners.ts'

const isCallback = (value: unknown): value is Callback => typeof value === 'function'

/** What `timeAlone` made, with what it was given. A listener is timed once, with its dispatch where that is. */
const PLAIN = Symbol('plain')
const plain = (callback: Callback & { [PLAIN]?: Callback }): Callback => callback[PLAIN] ?? callback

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

/** Wraps the callbacks of each dispatch that `record` wants. */
export function timeListeners(names: ListenerNames, record: Recorder): Interceptor {
  return (mode, name, thisArg, args, callbacks) => {
    const matched = names.match(name, thisArg, callbacks.length)
    if (!matched) return
    const { listeners, filtered } = matched
    const recorder = record({ mode, event: String(name), listeners, filtered }, args)
    if (!recorder) return

    const chain: Chain = { mode, recorder, length: listeners.length, reached: 0, caller: null }
    callbacks.forEach(
      (callback, order) => (callbacks[order] = timed(chain, plain(callback), listeners[order] ?? null, order)),
    )
    // Left unwrapped, the tail's time would land on the last listener.
    const tail = args[args.length - 1]
    if (mode === 'waterfall' && isCallback(tail)) args[args.length - 1] = timed(chain, tail, null, listeners.length)
  }
}

/** Wraps one listener, and times the rest of its waterfall as a tail. */
export function timeAlone(names: ListenerNames, record: Recorder): Around {
  return (callback, hook, event, mode) => {
    function alone(...args: unknown[]): unknown {
      const listener = names.of(event, hook)
      const recorder = record({ mode, event, listeners: [listener], filtered: [], isPart: true }, args)
      if (!recorder) return callback(...args)
      const chain: Chain = { mode, recorder, length: 1, reached: 0, caller: null }
      const next = args[args.length - 1]
      if (mode === 'waterfall' && isCallback(next)) args[args.length - 1] = timed(chain, next, null, 1)
      return timed(chain, callback, listener, 0)(...args)
    }
    return Object.assign(alone, { [PLAIN]: callback })
  }
}
