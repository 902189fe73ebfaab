/** What the patch on Cordis tells whoever records it. Times are `performance.now()` ms. */
import type { DispatchMode } from '../runtime/dispatches.ts'
import type { FiberRef, Origin } from '../runtime/shapes.ts'
import type { TracedSite } from '../runtime/site.ts'
import type { TraceOutcome } from './shapes.ts'

/** One registration, the same object in every dispatch. It keeps neither the callback nor the plugin alive. */
export interface TimedListener {
  readonly id: string
  readonly event: string
  /** As it was when first seen. */
  readonly owner: FiberRef
  readonly origin: Origin
  /** Its plugin is one that the user added. */
  readonly isAdded: boolean
  /** Where this error left its plugin's code, else where the listener is. It may read files. */
  site(error?: unknown): TracedSite
  isRegistered(): boolean
  isOwnerLoaded(): boolean
}

/** One call of a listener, or of a waterfall's built-in tail. It fills in as the call goes on, and holds no payload. */
export interface TimedCall {
  /** Null for the tail. */
  readonly listener: TimedListener | null
  /** Its place among the listeners that the scope filter let through. */
  readonly order: number
  readonly enteredAt: number
  readonly returnedAt: number | null
  readonly settledAt: number | null
  readonly outcome: TraceOutcome
  readonly selfMs: number
  /** What each `next()` led to. */
  readonly nextCalls: readonly TimedCall[]
}

export interface TimedDispatch {
  readonly mode: DispatchMode
  readonly event: string
  /** In the order they would run. */
  readonly listeners: readonly TimedListener[]
  /** Those that the scope filter left out. */
  readonly filtered: readonly TimedListener[]
  /** It is one call of an added plugin's listener, with the rest of the dispatch as its tail. */
  readonly isPart?: boolean
}

/**
 * `blocking` held the event loop. The others came after an `await`, and may have been work or waiting: `awaited` kept
 * the dispatch waiting, while `detached` was in a mode that does not wait, and so is not self time.
 */
export type Stretch = 'blocking' | 'awaited' | 'detached'

/** Hears of one dispatch. It runs inside that dispatch, so it must not throw, nor change or keep a payload. */
export interface DispatchRecorder {
  entered(call: TimedCall, args: readonly unknown[]): void
  /** A stretch of the call's own time has just ended. */
  spent(call: TimedCall, ms: number, how: Stretch): void
  /** The call has its result or its error. Not heard for a promise that nobody awaits. */
  ended(call: TimedCall, result: unknown): void
  /** The error began in this call, rather than passing through it. */
  raised(call: TimedCall, error: unknown): void
  /** The call's answer left the listeners from `firstSkipped` on unreached. A late `next()` may yet enter them. */
  answered(call: TimedCall, firstSkipped: number): void
}

/** Asked at each dispatch that has a listener. Undefined leaves that dispatch untouched. */
export type Recorder = (dispatch: TimedDispatch, args: readonly unknown[]) => DispatchRecorder | undefined
