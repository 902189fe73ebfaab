import type { Context } from '@deepseek-ai/cordis'
import { DebuggerError, messageOf, provideOperation } from '@dsh-debugger/protocol'
import { inspectList, inspectQuery } from '@dsh-debugger/protocol/dynamic'
import { sessionOf } from './gate.ts'

export function offerInspection(ctx: Context, pageTimeoutMs: number): void {
  provideOperation(ctx, inspectList, async (_input, call) => {
    sessionOf(call)
    return { providers: await ctx.debuggerCatalog.list() }
  })
  provideOperation(ctx, inspectQuery, async (query, call) => {
    const { platform, provider, method } = query
    const sessionId = sessionOf(call)
    // DSH keeps a page's providers after the page has closed, and would wait for it for ever.
    const timeout = AbortSignal.timeout(pageTimeoutMs)
    const signal = platform === 'client' ? AbortSignal.any([call.signal, timeout]) : call.signal
    try {
      return { platform, provider, method, data: await ctx.debuggerCatalog.query(query, sessionId, signal) }
    } catch (error) {
      if (!signal.aborted || call.signal.aborted) throw new DebuggerError('tool-failed', messageOf(error))
      const silence = `No browser page answered ${provider}.${method} within ${pageTimeoutMs} ms.`
      throw new DebuggerError('unavailable', `${silence} Is the web UI open, and is the input right?`)
    }
  })
}
