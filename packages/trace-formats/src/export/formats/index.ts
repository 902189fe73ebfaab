import type { Exporter } from '../exporter.ts'
import { agentDebugX } from './agentdebugx.ts'
import { csv } from './csv.ts'
import { json } from './json.ts'
import { markdown } from './markdown.ts'
import { otlp } from './otlp.ts'
import { perfetto } from './perfetto.ts'

export const exporters: Exporter[] = [json, csv, markdown, perfetto, otlp, agentDebugX]
