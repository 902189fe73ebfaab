/**
 * Learns when a promise settles without changing what the program does.
 *
 * Calling `then` on it would hide its unhandled rejection, and handing on a derived promise would reorder microtasks.
 * So it is watched only once it has a handler anyway. `await`, `then` and the combinators all read its `constructor`
 * and at once make a promise whose parent it is. Neither sign is enough alone: `Promise.resolve` only reads, and an
 * async function's own awaits make children of its promise.
 */
import { types } from 'node:util'
import { promiseHooks } from 'node:v8'

export interface Watcher {
  watch(promise: Promise<unknown>): void
}

const PROMISE = Promise.prototype

// A constructor that returns its argument lets a subclass put private fields on it: a WeakMap, but several times faster.
class Adopt {
  constructor(target: object) {
    return target
  }
}

class Mark extends Adopt {
  /** Null once the promise has a handler. */
  #watcher: Watcher | null

  constructor(promise: Promise<unknown>, watcher: Watcher) {
    super(promise)
    this.#watcher = watcher
  }

  static swap(promise: object, watcher: Watcher | null): Watcher | null {
    if (!(#watcher in promise)) return null
    const previous = promise.#watcher
    if (previous) promise.#watcher = watcher
    return previous
  }
}

let justRead: Promise<unknown> | undefined
let stopHooks: Function | undefined
let holders = 0

const HOOKS = {
  init(_child: Promise<unknown>, parent: Promise<unknown> | undefined): void {
    const read = justRead
    justRead = undefined
    if (read && read === parent) Mark.swap(read, null)?.watch(read)
  },
  before(): void {
    justRead = undefined
  },
}

/** Until the returned function is called. It costs every promise in the process a little. */
export function noticeHandlers(): () => void {
  if (holders++ === 0) stopHooks = promiseHooks.createHook(HOOKS)
  return () => {
    if (--holders > 0) return
    stopHooks?.()
    justRead = undefined
  }
}

function noteRead(promise: Promise<unknown>): void {
  // For a dispatch that outlasts the profiler.
  if (!holders) process.nextTick(noticeHandlers())
  justRead = promise
}

const NOTICING: object = Object.create(PROMISE, {
  constructor: {
    configurable: true,
    get(this: Promise<unknown>): PromiseConstructor {
      noteRead(this)
      return Promise
    },
    set(this: object, value: unknown): void {
      Object.defineProperty(this, 'constructor', { value, writable: true, enumerable: true, configurable: true })
    },
  },
})

/** Subclasses and other thenables do not count, because their `then` may start work. */
export function isPlainPromise(value: unknown): value is Promise<unknown> {
  if (typeof value !== 'object' || !types.isPromise(value)) return false
  const prototype: unknown = Object.getPrototypeOf(value)
  return prototype === PROMISE || prototype === NOTICING
}

/** Has `watcher` called once the promise gets a handler. Returns the watcher whose place it takes, if any. */
export function whenHandled(promise: Promise<unknown>, watcher: Watcher): Watcher | null {
  if (Object.getPrototypeOf(promise) === PROMISE) {
    if (Reflect.setPrototypeOf(promise, NOTICING)) new Mark(promise, watcher)
    return null
  }
  const previous = Mark.swap(promise, watcher)
  if (!previous) watcher.watch(promise)
  return previous
}
