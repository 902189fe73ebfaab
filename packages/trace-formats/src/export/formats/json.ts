import { perfOf, rowsOf, type Run } from '@dsh-debugger/trajectory'
import { toJson, type Exporter, type ExportOptions } from '../exporter.ts'

const VERSION = 1

function documentOf(run: Run, options: ExportOptions): object {
  const { page: _page, ...shown } = rowsOf({ ...run, subagents: undefined })
  const perf = run.reports?.perf ?? perfOf(run, options)
  return {
    ...shown,
    warnings: perf.warnings,
    sourceFormat: run.format,
    header: run.header,
    recordedOutcome: run.recordedOutcome,
    perf,
    cache: run.reports?.cache,
    diagnosis: run.reports?.diagnosis,
    events: run.trajectory.events,
    subagents: (run.subagents ?? []).map((child) => ({ ...child, run: child.run && documentOf(child.run, options) })),
  }
}

/** Everything: the answers of `show` and `perf`, and the events with their whole text. */
export const json: Exporter = {
  format: 'json',
  extension: 'json',
  render: (run, options = {}) => toJson({ schema: 'dsh-debugger/run', version: VERSION, ...documentOf(run, options) }),
}
