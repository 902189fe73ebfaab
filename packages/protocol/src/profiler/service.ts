// Unlike a type import, this stays in the declarations. Augmenting Context before Cordis loads drops its own members.
/// <reference types="@deepseek-ai/cordis" preserve="true" />
import type { Change } from '../runtime/debug-sessions.ts'
import type { Instrumentation } from '../runtime/shapes.ts'
import type { Recorder } from './recorder.ts'
import type { Trace } from './shapes.ts'

export type ProfilerChange = Extract<Change, { type: 'profiler-trace-updated' | 'profiler-status-changed' }>

/** What the observer needs of the profiler. */
export interface ProfilerService {
  instrumentation(): Instrumentation
  /** Whether it has seen a dispatch, so that the absence of its findings means something. */
  hasWatched(): boolean
  traceCount(): number
  /** Every kept trace, newest first. */
  keptTraces(): Trace[]
  /**
   * Tells this recorder of each dispatch while the profiler is on, and of each call of an added plugin's listener while it
   * is off, until the returned function is called.
   */
  tap(recorder: Recorder): () => void
  /** Returns the function that unsubscribes. */
  subscribe(listener: (change: ProfilerChange) => void): () => void
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    debuggerProfiler: ProfilerService
  }
}
