import type { Context } from '@deepseek-ai/cordis'
import { provideOperation } from '@dsh-debugger/protocol'
import { listSessions } from '@dsh-debugger/protocol/sessions'
import { searchSessions } from '@dsh-debugger/session-index'

export const name = 'debugger-local-search'
export const inject = ['debuggerOperations']

export function apply(ctx: Context, { home }: { home: string }): void {
  provideOperation(ctx, listSessions, (input, { signal, progress }) =>
    searchSessions({ ...input, home, signal, progress }),
  )
}
