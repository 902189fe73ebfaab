import type { Importer } from '../importer.ts'
import { runsOf } from '../otlp/runs.ts'
import { isOtlp, spansOf } from '../otlp/spans.ts'

export const otlp: Importer = {
  format: 'otlp',
  label: 'OTLP JSON (GenAI or OpenInference)',
  detect: (records) => records.flat().some(isOtlp),
  read: ({ records }) => runsOf(spansOf(records.flat())),
}
