import { performance } from 'node:perf_hooks'
import type { DispatchRecorder, TimedCall, TimedListener, TraceOutcome } from '@dsh-debugger/protocol/profiler'
import type { DispatchMode } from '@dsh-debugger/protocol/runtime'
import type { Callback } from './seam.ts'
import { isPlainPromise, whenHandled, type Watcher } from './settlement.ts'

/** What the calls of one dispatch share. */
export interface Chain {
  readonly mode: DispatchMode
  readonly recorder: DispatchRecorder
  readonly length: number
  /** How many listeners have been entered. */
  reached: number
  /** The call whose `next()` is on its way to the following listener. */
  caller: Call | null
}

const NO_CALLS: readonly Call[] = []
const { then } = Promise.prototype

/** The innermost call on the stack, of any dispatch. */
let running: Call | null = null

const isAnswer = (result: unknown): boolean => result !== undefined && result !== null && result !== false
/** Stands for an error without keeping it. */
const traceOf = (error: unknown): WeakRef<object> | string =>
  error instanceof Object ? new WeakRef(error) : typeof error

/** Times one call of a listener, and splits its own time from that of what it calls. */
export class Call implements TimedCall, Watcher {
  readonly listener: TimedListener | null
  readonly order: number
  enteredAt = 0
  returnedAt: number | null = null
  settledAt: number | null = null
  outcome: TraceOutcome = 'running'
  selfMs = 0
  nextCalls = NO_CALLS

  readonly #chain: Chain
  readonly #caller: Call | null
  #nestedMs = 0
  #openNexts = 0
  #ownSince = 0
  #errorFromBelow: WeakRef<object> | string | null = null
  /** The call below whose promise this one returned as its own. */
  #sharesWith: Call | null = null

  constructor(chain: Chain, listener: TimedListener | null, order: number) {
    this.listener = listener
    this.order = order
    this.#chain = chain
    this.#caller = chain.caller
    chain.caller = null
  }

  run(callback: Callback, thisArg: unknown, args: unknown[]): unknown {
    const outer = running
    this.#enter(args)
    // oxlint-disable-next-line typescript/no-this-alias -- a stack of calls
    running = this
    let result: unknown
    try {
      result = Reflect.apply(callback, thisArg, args)
    } catch (error) {
      const now = this.#leave(outer)
      if (outer) outer.#errorFromBelow = traceOf(error)
      this.#end('threw', error, now)
      throw error
    }
    const now = this.#leave(outer)
    if (isPlainPromise(result)) this.#await(result, now)
    else this.#end('returned', result, now)
    return result
  }

  /** The `next` to give this listener, so that what it leads to is known to be this call's. */
  wrapNext(next: Callback): Callback {
    return (...args) => {
      const chain = this.#chain
      chain.caller = this
      try {
        return next(...args)
      } catch (error) {
        // Upstream Cordis refuses a second next() before it reaches any listener.
        if (chain.caller === this) this.#noteRefusedNext()
        throw error
      } finally {
        chain.caller = null
      }
    }
  }

  watch(promise: Promise<unknown>): void {
    void then.call(
      promise,
      (value) => this.#settle('fulfilled', value, performance.now()),
      (error) => this.#settle('rejected', error, performance.now()),
    )
  }

  #enter(args: unknown[]): void {
    const chain = this.#chain
    if (this.listener) chain.reached = this.order + 1
    chain.recorder.entered(this, args)
    const now = (this.enteredAt = performance.now())
    const caller = this.#caller
    if (!caller) return
    caller.nextCalls = caller.nextCalls.length ? [...caller.nextCalls, this] : [this]
    if (caller.#openNexts++ === 0 && caller.outcome === 'pending') caller.#spendUntil(now)
  }

  #leave(outer: Call | null): number {
    const now = (this.returnedAt = performance.now())
    running = outer
    if (outer) outer.#nestedMs += now - this.enteredAt
    this.selfMs = Math.max(0, now - this.enteredAt - this.#nestedMs)
    this.#chain.recorder.spent(this, this.selfMs, true)
    return now
  }

  #await(promise: Promise<unknown>, now: number): void {
    this.outcome = 'pending'
    this.#ownSince = now
    // To bail, a promise is an answer, whatever it resolves to.
    if (this.#chain.mode === 'bail') this.#answer()
    const previous = whenHandled(promise, this)
    if (previous instanceof Call && (previous.#caller === this || previous.enteredAt >= this.enteredAt))
      this.#sharesWith = previous
  }

  #settle(outcome: 'fulfilled' | 'rejected', result: unknown, now: number): void {
    if (this.#sharesWith) {
      this.#sharesWith.#settle(outcome, result, now)
      if (outcome === 'rejected') this.#errorFromBelow = traceOf(result)
    } else if (this.#openNexts === 0) this.#spendUntil(now)
    this.settledAt = now
    this.#end(outcome, result, now)
  }

  #spendUntil(now: number): void {
    const { mode, recorder } = this.#chain
    // These two modes do not wait for a listener's promise, so it delays nobody.
    if (mode === 'emit' || mode === 'bail') return
    this.selfMs += now - this.#ownSince
    recorder.spent(this, now - this.#ownSince, false)
  }

  #end(outcome: TraceOutcome, result: unknown, now: number): void {
    const { mode, recorder } = this.#chain
    const caller = this.#caller
    this.outcome = outcome
    if (caller && --caller.#openNexts === 0) caller.#ownSince = now
    if (outcome === 'threw' || outcome === 'rejected') {
      const below = this.#errorFromBelow
      if (below instanceof WeakRef ? below.deref() !== result : below !== typeof result) recorder.raised(this, result)
      if (caller) caller.#errorFromBelow = traceOf(result)
    } else if (mode === 'waterfall') {
      if (!this.nextCalls.length) this.#answer()
    } else if ((mode === 'serial' || (mode === 'bail' && outcome === 'returned')) && isAnswer(result)) this.#answer()
    recorder.ended(this, result)
  }

  #answer(): void {
    const { reached, length, recorder } = this.#chain
    if (reached < length) recorder.answered(this, reached)
  }

  #noteRefusedNext(): void {
    const refused = new Call(this.#chain, null, -1)
    refused.enteredAt = refused.returnedAt = performance.now()
    refused.outcome = 'threw'
    this.nextCalls = [...this.nextCalls, refused]
  }
}
