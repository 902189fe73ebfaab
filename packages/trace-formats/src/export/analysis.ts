import { exportRun } from '@dsh-debugger/protocol/sessions'
import { defineAnalysis, type Analysis } from '@dsh-debugger/trajectory'
import type { Exporter } from './exporter.ts'
import type { LoadDiagnoser } from './reports.ts'

/** The handler of `session_export`, for these formats. */
export function exportAnalysis(exporters: Exporter[], loadDiagnoser?: LoadDiagnoser): Analysis {
  return defineAnalysis(exportRun, async (input, context) =>
    (await import('./deliver.ts')).deliver(exporters, input, context, loadDiagnoser),
  )
}
