import { performance } from 'node:perf_hooks'
import type { Callback } from '@dsh-debugger/cordis-internals'
import type { DispatchRecorder, TimedCall, TimedListener, TraceOutcome } from '@dsh-debugger/protocol/profiler'
import type { DispatchMode } from '@dsh-debugger/protocol/runtime'
import { loopTurn } from './loop-turn.ts'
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

const isAnswer = (result: unknown): boolean => result !== undefined && result !== null && result !== false
const isFailure = (outcome: TraceOutcome): boolean => outcome === 'threw' || outcome === 'rejected'

/** The innermost call on the stack, of any dispatch. */
let running: Call | null = null
/**
 * `blockedMs` is the blocking time of every call so far: taken off the clock, it leaves time that no other call accounts
 * for. These are fields because V8 allocates on each write of a fraction to a module variable.
 */
const clock = { blockedMs: 0, runningSince: 0 }
let callsEntered = 0
/** For each error, how many calls had been entered when one last failed with it. */
const failures = new WeakMap<object, number>()

/** Charges the time up to now to the call that was running. Returns now. */
function switchTo(call: Call | null): number {
  const now = performance.now()
  if (running) {
    running.selfMs += now - clock.runningSince
    clock.blockedMs += now - clock.runningSince
  }
  running = call
  clock.runningSince = now
  return now
}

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
  readonly #serial = ++callsEntered
  #openNexts = 0
  /** When its present stretch began, on the clock less `blockedMs`. */
  #ownSince = 0
  #returnedInTurn = 0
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
    let result: unknown
    try {
      result = Reflect.apply(callback, thisArg, args)
    } catch (error) {
      this.#end('threw', error, this.#leave(outer))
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
    // If it settled before a late handler came, nobody knows when. That wait is then not charged to this call.
    let isOld = this.#returnedInTurn !== loopTurn()
    void then.call(
      promise,
      (value) => this.#settle('fulfilled', value, performance.now(), isOld),
      (error) => this.#settle('rejected', error, performance.now(), isOld),
    )
    if (isOld) queueMicrotask(() => (isOld = false))
  }

  #enter(args: unknown[]): void {
    const chain = this.#chain
    if (this.listener) chain.reached = this.order + 1
    chain.recorder.entered(this, args)
    const now = (this.enteredAt = switchTo(this))
    const caller = this.#caller
    if (caller) {
      caller.nextCalls = caller.nextCalls.length ? [...caller.nextCalls, this] : [this]
      if (caller.#openNexts++ === 0 && caller.outcome === 'pending') caller.#spendUntil(now)
    }
  }

  #leave(outer: Call | null): number {
    const now = (this.returnedAt = switchTo(outer))
    this.#chain.recorder.spent(this, this.selfMs, 'blocking')
    return now
  }

  #await(promise: Promise<unknown>, now: number): void {
    this.outcome = 'pending'
    this.#ownSince = now - clock.blockedMs
    this.#returnedInTurn = loopTurn()
    // To bail, a promise is an answer, whatever it resolves to.
    if (this.#chain.mode === 'bail') this.#answer()
    const previous = whenHandled(promise, this)
    if (previous instanceof Call && previous.#serial > this.#serial) this.#sharesWith = previous
  }

  #settle(outcome: 'fulfilled' | 'rejected', result: unknown, now: number, isOld: boolean): void {
    if (this.#sharesWith) this.#sharesWith.#settle(outcome, result, now, isOld)
    else if (this.#openNexts === 0 && !isOld) this.#spendUntil(now)
    this.settledAt = isOld ? Math.min(now, this.#ownSince + clock.blockedMs) : now
    this.#end(outcome, result, this.settledAt)
  }

  #spendUntil(now: number): void {
    const { mode, recorder } = this.#chain
    const ms = Math.max(0, now - clock.blockedMs - this.#ownSince)
    const isAwaited = mode !== 'emit' && mode !== 'bail'
    if (isAwaited) this.selfMs += ms
    recorder.spent(this, ms, isAwaited ? 'awaited' : 'detached')
  }

  #end(outcome: TraceOutcome, result: unknown, now: number): void {
    const { mode, recorder } = this.#chain
    const caller = this.#caller
    this.outcome = outcome
    if (caller && --caller.#openNexts === 0) caller.#ownSince = now - clock.blockedMs
    if (isFailure(outcome)) {
      if (this.#isSourceOf(result)) recorder.raised(this, result)
    } else if (mode === 'waterfall') {
      if (!this.nextCalls.length) this.#answer()
    } else if ((mode === 'serial' || (mode === 'bail' && outcome === 'returned')) && isAnswer(result)) this.#answer()
    recorder.ended(this, result)
  }

  /** An error with which another call failed while this one was under way is only passing through. */
  #isSourceOf(error: unknown): boolean {
    if (typeof error !== 'object' || error === null)
      return !this.nextCalls.some((next) => next.order >= 0 && isFailure(next.outcome))
    const isSource = (failures.get(error) ?? 0) < this.#serial
    failures.set(error, callsEntered)
    return isSource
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
