import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { provideOperation, type RunMaskingService } from '@dsh-debugger/protocol'
import { trajectoryAnalyses } from './analyses.ts'
import type { Analysis, Settings } from './analysis.ts'
import * as inHost from './host-plugin.ts'
import { offerProjections } from './projections/offer.ts'
import { Analyst } from './reading/analyst.ts'
import { isForModel, MASK_JOB } from './reading/messages.ts'
import type { OtherFormats } from './reading/other-formats.ts'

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

export function apply(ctx: Context, options: TrajectoryOptions): void {
  const { standalone, analyses = trajectoryAnalyses, otherFormats, worker, sessionsRoot, ...settings } = options
  const operations = analyses.map(({ operation }) => operation)
  if (!standalone) {
    const entry = worker ?? new URL('./run-worker.js', import.meta.url)
    return inHost.apply(ctx, { ...settings, operations, sessionsRoot, worker: entry })
  }
  const analyst = new Analyst(analyses, undefined, otherFormats)
  const where = { ...settings, sessionsRoot: join(settings.home, 'sessions'), confined: false }
  for (const operation of operations) {
    provideOperation(ctx, operation, (input, { caller, signal, progress }) =>
      analyst.analyze(operation.name, input, { ...where, isForModel: isForModel(caller), signal, progress }),
    )
  }
  const unhurried = { ...where, isForModel: true, signal: new AbortController().signal, progress(): void {} }
  ctx.provide('debuggerRunMasking', {
    mask: (job) => analyst.analyze(MASK_JOB, job, unhurried),
  } satisfies RunMaskingService)
  offerProjections(ctx)
}
