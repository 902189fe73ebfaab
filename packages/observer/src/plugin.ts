import type { Context } from '@deepseek-ai/cordis'
import { provideOperation } from '@dsh-debugger/protocol'
import { inspectEvent, inspectFiber, listPlugins, runtimeSummary } from '@dsh-debugger/protocol/runtime'
import { Observer, type ObserverOptions } from './observer.ts'

export const name = 'debugger-observer'
export const inject = ['debuggerOperations']

export function apply(ctx: Context, options?: ObserverOptions): void {
  const observer = new Observer(ctx, options)
  provideOperation(ctx, runtimeSummary, () => observer.summary())
  provideOperation(ctx, listPlugins, (query) => observer.plugins(query))
  provideOperation(ctx, inspectEvent, (input) => observer.event(input.name))
  provideOperation(ctx, inspectFiber, (selector, call) => observer.fiber(selector, { content: call.allows('content') }))
}
