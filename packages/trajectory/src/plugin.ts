import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { DebuggerError, mountWhenReady, provideOperation, type Call } from '@dsh-debugger/protocol'
import type {} from '@dsh-debugger/protocol/host'
import { trajectoryAnalyses } from './analyses.ts'
import type { Analysis, Settings } from './analysis.ts'
import { perfProjection } from './projections/perf.ts'
import { rowsProjection } from './projections/rows.ts'
import { Analyst } from './reading/analyst.ts'
import type { OtherFormats } from './reading/other-formats.ts'
import { WorkerClient } from './reading/worker-client.ts'

export const name = 'debugger-trajectory'
export const inject = ['debuggerOperations']

export interface TrajectoryOptions extends Omit<Settings, 'sessionsRoot' | 'confined'> {
  /** Work with no host: read any path, in this thread. Otherwise runs come from the host alone, read in a worker. */
  standalone?: boolean
  /** In place of this package's own. Inside a host, `worker` must be a file that passes the same to `serveAnalyses`. */
  analyses?: Analysis[]
  /** Opens other agents' traces. Inside a host, `worker` passes it on likewise. */
  otherFormats?: OtherFormats
  /** In place of the host's own sessions folder. Empty for none. */
  sessionsRoot?: string
  worker?: URL
}

type Analyze = (name: string, input: unknown, call: Call) => Promise<unknown>

function inThisThread(analyst: Analyst, settings: Omit<Settings, 'sessionsRoot' | 'confined'>): Analyze {
  const where = { ...settings, sessionsRoot: join(settings.home, 'sessions'), confined: false }
  return (analysis, input, { caller, signal, progress }) =>
    analyst.analyze(analysis, input, { ...where, callerKind: caller.kind, signal, progress })
}

function inWorker(
  ctx: Context,
  entry: URL,
  settings: Omit<Settings, 'sessionsRoot' | 'confined'>,
  root?: string,
): Analyze {
  const worker = new WorkerClient(entry, {
    findLive: (sessionId) => ctx.get('debuggerSessions')?.live(sessionId),
    askModel: (request, signal) =>
      ctx.get('debuggerModel')?.complete(request, signal) ?? Promise.reject(new Error('This host has no model.')),
  })
  ctx.effect(() => () => worker.close(), 'log reader')
  return async (analysis, input, { caller, signal }) => {
    const sessions = ctx.get('debuggerSessions')
    if (!sessions) throw new DebuggerError('unavailable', 'This host has no session store.')
    const hiddenRoot = root === '' ? sessions.root() : undefined
    const where = { ...settings, sessionsRoot: root ?? sessions.root(), hiddenRoot, confined: true }
    return worker.analyze({ name: analysis, input, settings: where, callerKind: caller.kind }, signal)
  }
}

export function apply(ctx: Context, options: TrajectoryOptions): void {
  const { standalone, analyses = trajectoryAnalyses, otherFormats, worker, sessionsRoot, ...settings } = options
  const analyze = standalone
    ? inThisThread(new Analyst(analyses, undefined, otherFormats), settings)
    : inWorker(ctx, worker ?? new URL('./run-worker.js', import.meta.url), settings, sessionsRoot)
  for (const { operation } of analyses)
    provideOperation(ctx, operation, (input, call) => analyze(operation.name, input, call))
  mountWhenReady(ctx, {
    name: 'debugger-projections',
    inject: ['debuggerProjections'],
    *apply({ debuggerProjections }) {
      yield debuggerProjections.register(rowsProjection)
      yield debuggerProjections.register(perfProjection)
    },
  })
}
