import { createHash } from 'node:crypto'
import type { Row } from '@dsh-debugger/protocol/sessions'
import type { Run, Step } from '@dsh-debugger/trajectory'
import { activitiesOf, errorTypeOf, type Activity } from '../activities.ts'
import { toJson } from '../exporter.ts'
import { detectorsAt } from '../reports.ts'
import { describe } from './attributes.ts'
import { contentByStep } from './content.ts'
import { keyValues } from './values.ts'

const STATUS_ERROR = 2

const nanos = (ms: number): string => String(BigInt(Math.max(0, Math.round(ms * 1000))) * 1000n)

/** The same run gives the same ids, so a backend can tell that it has been sent twice. */
function idOf({ run, row, start }: Activity, ordinal: number, length: number): string {
  const key = [run.header.id, row.kind, row.seq, start, ordinal, length].join('\0')
  return createHash('sha256').update(key).digest('hex').slice(0, length)
}

function errorMessageOf(row: Row): string | undefined {
  return row.kind === 'tool' ? row.result?.message : row.errorMessage
}

/** One trace for each turn. */
export function spansOf(root: Run, content: boolean): object[] {
  const spans: object[] = []
  const contents = new Map<Run, Map<Step, object>>()
  function contentOf({ run, step }: Activity): object | undefined {
    if (!content || !step) return undefined
    if (!contents.has(run)) contents.set(run, contentByStep(run))
    return contents.get(run)?.get(step)
  }

  function visit(activity: Activity, ordinal: number, traceId: string, parentSpanId?: string): void {
    const { run, row, start, end, children } = activity
    const { name, kind, attributes } = describe(activity, content)
    const spanId = idOf(activity, ordinal, 16)
    const duration = activity.step?.reply ? activity.step.row.modelMs : row.durationMs
    const errorType = errorTypeOf(row)
    const common = {
      'gen_ai.conversation.id': run.header.id,
      'error.type': errorType,
      'dsh.seq': row.seq,
      // A log's clock can go backwards.
      'dsh.order': spans.length,
      'dsh.status': row.kind === 'turn' ? (row.reason ?? 'running') : row.status,
      'dsh.duration_unknown': duration === undefined || undefined,
      'dsh.findings': detectorsAt(run, row),
      'dsh.untimed': row.time === undefined || undefined,
    }
    spans.push({
      traceId,
      spanId,
      parentSpanId,
      name,
      kind,
      startTimeUnixNano: nanos(start),
      endTimeUnixNano: nanos(end),
      attributes: keyValues({ ...attributes, ...common, ...contentOf(activity) }),
      status: errorType ? { code: STATUS_ERROR, message: content ? errorMessageOf(row) : undefined } : { code: 0 },
    })
    for (const [at, child] of children.entries()) visit(child, at, traceId, spanId)
  }

  for (const [at, turn] of activitiesOf(root).entries()) visit(turn, at, idOf(turn, at, 32))
  return spans
}

/** The body of an export request, which is also a line of an OTLP file. */
export function requestOf(spans: object[]): string {
  const resource = { attributes: keyValues({ 'service.name': process.env.OTEL_SERVICE_NAME || 'dsh' }) }
  return toJson({ resourceSpans: [{ resource, scopeSpans: [{ scope: { name: 'dsh-debugger' }, spans }] }] })
}
