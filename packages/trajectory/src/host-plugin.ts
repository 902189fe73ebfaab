/** For a host with a worker file of its own. It loads none of the code that reads runs, which keeps a boot short. */
import type { Context } from '@deepseek-ai/cordis'
import { DebuggerError, provideOperation, type Operation } from '@dsh-debugger/protocol'
import type {} from '@dsh-debugger/protocol/host'
import type { Settings } from './analysis.ts'
import { offerProjections } from './projections/offer.ts'
import { WorkerClient } from './reading/worker-client.ts'

export const name = 'debugger-trajectory'
export const inject = ['debuggerOperations']

/** Listing the presets waits for each to load, so only the operations that need them do. */
const JUDGES_PRESETS = /^session_(?:check|repair)/

export interface HostOptions extends Omit<Settings, 'sessionsRoot' | 'confined'> {
  /** A file that calls `serveAnalyses`. */
  worker: URL
  /** Those that the worker has an analysis for. */
  operations: readonly Operation[]
  /** In place of the host's own sessions folder. Empty for none. */
  sessionsRoot?: string
}

export function apply(ctx: Context, { worker: entry, operations, sessionsRoot: root, ...settings }: HostOptions): void {
  const worker = new WorkerClient(entry, {
    findLive: (sessionId) => ctx.get('debuggerSessions')?.live(sessionId),
    askModel: (request, signal) =>
      ctx.get('debuggerModel')?.complete(request, signal) ?? Promise.reject(new Error('This host has no model.')),
  })
  ctx.effect(() => () => worker.close(), 'log reader')
  for (const operation of operations) {
    provideOperation(ctx, operation, async (input, { caller, signal }) => {
      const sessions = ctx.get('debuggerSessions')
      if (!sessions) throw new DebuggerError('unavailable', 'This host has no session store.')
      const hiddenRoot = root === '' ? sessions.root() : undefined
      const presets = JUDGES_PRESETS.test(operation.name) ? await sessions.presets().catch(() => undefined) : undefined
      const host = { version: sessions.version(), presets }
      const where = { ...settings, sessionsRoot: root ?? sessions.root(), hiddenRoot, confined: true, host }
      return worker.analyze({ name: operation.name, input, settings: where, callerKind: caller.kind }, signal)
    })
  }
  offerProjections(ctx)
}
