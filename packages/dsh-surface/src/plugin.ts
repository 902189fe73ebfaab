import type { Context } from '@deepseek-ai/cordis'
import { mountWhenReady } from '@dsh-debugger/protocol'
import { serveBrowser } from './browser-calls.ts'

export const name = 'debugger-dsh-surface'

export function apply(ctx: Context): void {
  mountWhenReady(ctx, {
    name: 'debugger-browser-calls',
    inject: ['debuggerOperations', 'debuggerBrowserChannel'],
    apply: (child) => serveBrowser(child.debuggerBrowserChannel, child.debuggerOperations),
  })
}
