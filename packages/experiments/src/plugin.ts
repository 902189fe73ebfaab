import type { Context } from '@deepseek-ai/cordis'
import { mountWhenReady } from '@dsh-debugger/cordis-internals'
import { DebuggerError, provideOperation } from '@dsh-debugger/protocol'
import {
  disableProfiler,
  enableProfiler,
  experimentStatus,
  profilerTotals,
  profilerTraces,
  startExperiment,
  stopExperiment,
} from '@dsh-debugger/protocol/profiler'
import { Profiler, type ProfilerOptions } from './profiler.ts'

export const name = 'debugger-profiler'
export const inject = ['debuggerOperations']

export function apply(ctx: Context, options?: ProfilerOptions): void {
  const profiler = new Profiler(ctx, options)
  ctx.provide('debuggerProfiler', profiler)

  function onSessionEnd(debugSessionId: string, release: () => void): () => void {
    const observer = ctx.get('debuggerObserver')
    if (!observer)
      throw new DebuggerError('invalid-session', 'There are no debug sessions: the observer is not loaded.')
    return observer.onSessionEnd(debugSessionId, release)
  }

  provideOperation(ctx, profilerTraces, (query) => profiler.traces(query))
  provideOperation(ctx, profilerTotals, (query, call) => profiler.totals(query, { content: call.allows('content') }))
  provideOperation(ctx, experimentStatus, () => profiler.status())
  provideOperation(ctx, startExperiment, ({ ttlMs, keep, debugSessionId }, { caller }) =>
    profiler.start({
      source: caller.kind === 'mcp' ? 'mcp' : 'dsh',
      ttlMs,
      keep,
      endsWith: debugSessionId === undefined ? undefined : (release) => onSessionEnd(debugSessionId, release),
    }),
  )
  // The lease id is proof enough, and a stop must still work when its debug session has gone.
  provideOperation(ctx, stopExperiment, ({ leaseId }) => profiler.stop(leaseId))
  provideOperation(ctx, enableProfiler, (input) => profiler.enable(input))
  provideOperation(ctx, disableProfiler, () => profiler.disable())

  mountWhenReady(ctx, {
    name: 'debugger-profiler-findings',
    inject: ['debuggerObserver'],
    apply(ready: Context): void {
      ready.effect(() => ready.debuggerObserver.addFindings((disclosure) => profiler.findings(disclosure)), 'findings')
      ready.effect(() => profiler.watchStalls((fault) => ready.debuggerObserver.noteFault(fault)), 'stalls')
    },
  })
}
