import { DebuggerError, type InputOf } from '@dsh-debugger/protocol'
import type { exportRun, RunExport } from '@dsh-debugger/protocol/sessions'
import { cacheOf, identify, perfOf, type AnalysisContext, type Run } from '@dsh-debugger/trajectory'
import { redactRun } from '../redact/redact-run.ts'
import { structureOf } from '../redact/structure-only.ts'
import type { Exporter } from './exporter.ts'
import { keepExport, writeExport } from './files.ts'
import { withReports, type LoadDiagnoser, type Report } from './reports.ts'

/** The most that goes into a model's context. Twice, and escaped, it still fits in one MCP answer. */
const MAX_INLINE_BYTES = 6000

function exporterFor(exporters: Exporter[], name: string): Exporter {
  const exporter = exporters.find(({ format, aliases }) => format === name || aliases?.includes(name))
  if (exporter) return exporter
  const known = exporters.map(({ format }) => format).join(', ')
  throw new DebuggerError('invalid-arguments', `There is no format ${name}. Choose from: ${known}.`)
}

function urlOf(output: string | undefined): URL | undefined {
  if (!output || !/^https?:\/\//i.test(output)) return undefined
  const url = URL.parse(output)
  if (url && !url.username && !url.password) return url
  const advice = 'Credentials go in OTEL_EXPORTER_OTLP_HEADERS.'
  throw new DebuggerError('invalid-arguments', `The output is not a valid URL, or has a password in it. ${advice}`)
}

async function render(exporter: Exporter, ...args: Parameters<Exporter['render']>): Promise<string> {
  try {
    return await exporter.render(...args)
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    throw new DebuggerError('limit-exceeded', `The run is too large for one ${exporter.format} file (512 MiB).`)
  }
}

/** The run as it may leave the machine. */
async function prepare(
  real: Run,
  { showsReports }: Exporter,
  { redact = true, structureOnly }: InputOf<typeof exportRun>,
  context: AnalysisContext,
  loadDiagnoser?: LoadDiagnoser,
): Promise<{ run: Run } & Pick<RunExport, 'redacted'>> {
  if (!structureOnly && !showsReports) return redact ? redactRun(real, context) : { run: real }
  const { diagnose, descriptions = new Map() } = (await loadDiagnoser?.(context)) ?? {}
  const report: Report = (run) => ({ perf: perfOf(run, context), cache: cacheOf(run), diagnosis: diagnose?.(run) })
  if (structureOnly) return { run: structureOf(real, report, descriptions) }
  return redact ? redactRun(real, context, report) : { run: withReports(real, real, report) }
}

export async function deliver(
  exporters: Exporter[],
  input: InputOf<typeof exportRun>,
  context: AnalysisContext,
  loadDiagnoser?: LoadDiagnoser,
): Promise<RunExport> {
  const { output } = input
  const exporter = exporterFor(exporters, input.format)
  if (output !== undefined && context.confined) {
    const advice = 'Leave out `output`, or export with the command line and no --endpoint.'
    throw new DebuggerError('not-allowed', `A host writes no file of a caller's choosing, and posts nowhere. ${advice}`)
  }
  const url = urlOf(output)
  const opened = await context.open(input.run)
  context.progress({ message: 'Exporting' })
  const { run, redacted } = await prepare(opened, exporter, input, context, loadDiagnoser)
  const about = { ...identify(run), format: input.format, redacted }
  const options = { content: input.content, prices: context.prices }

  if (url) {
    if (!exporter.post) throw new DebuggerError('invalid-arguments', 'Only --format otlp can be posted to a URL.')
    if (url.pathname === '/') url.pathname = '/v1/traces'
    const bytes = await exporter.post(run, url, { ...options, signal: context.signal })
    return { ...about, bytes, endpoint: url.origin + url.pathname }
  }
  const content = await render(exporter, run, options)
  const bytes = Buffer.byteLength(content)
  if (output !== undefined) {
    const source = await context.locate(input.run)
    return { ...about, bytes, path: await writeExport(output, content, source) }
  }
  if (!input.keep && (!context.isForModel || bytes <= MAX_INLINE_BYTES)) return { ...about, bytes, content }
  const name = [
    run.header.id.slice(0, 100),
    input.content && 'content',
    input.structureOnly ? 'structure' : redacted && 'redacted',
    exporter.extension,
  ]
  return { ...about, bytes, path: await keepExport(context.home, name.filter(Boolean).join('.'), content) }
}
