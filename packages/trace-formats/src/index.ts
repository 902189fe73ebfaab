export { exportAnalysis } from './export/analysis.ts'
export type { Exporter, ExportOptions } from './export/exporter.ts'
export { exporters } from './export/formats/index.ts'
export { redactRun } from './redact/redact-run.ts'
