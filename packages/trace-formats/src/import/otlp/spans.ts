import * as v from 'valibot'
import { anything, asText, listOf, maybe, number, read, string } from '../fields.ts'

export interface Span {
  /** Its position among the file's spans. */
  seq: number
  traceId: string
  id: string
  parentId?: string
  name: string
  start?: number
  end?: number
  attributes: Record<string, unknown>
  /** The status message of a span that failed. */
  error?: string
}

const Pairs = listOf(v.object({ key: v.string(), value: anything }))
const Values = v.object({ values: v.optional(v.array(v.unknown()), []) })

function unwrap(wrapped: unknown): unknown {
  const [kind, value] = Object.entries(Object(wrapped))[0] ?? []
  if (kind === 'arrayValue') return read(Values, value)?.values.map(unwrap)
  if (kind === 'kvlistValue') return attributesOf(read(Values, value)?.values ?? [])
  return kind === 'intValue' || kind === 'doubleValue' ? v.parse(number, value) : (value ?? null)
}

function attributesOf(attributes: unknown): Record<string, unknown> {
  if (!Array.isArray(attributes)) return { ...Object(attributes) }
  return Object.fromEntries(v.parse(Pairs, attributes).map(({ key, value }) => [key, unwrap(value)]))
}

/** Nanoseconds or ISO 8601, to ms. A double holds such a time to a quarter of a microsecond. */
const Moment = maybe(
  v.pipe(
    v.union([v.string(), v.number()]),
    v.transform((value) => (Number.isNaN(Number(value)) ? Date.parse(String(value)) : Math.round(Number(value) / 1e6))),
    v.number(),
    v.finite(),
  ),
)
const Stored = v.object({
  traceId: string,
  spanId: string,
  parentSpanId: string,
  startTimeUnixNano: Moment,
  endTimeUnixNano: Moment,
  trace_id: string,
  span_id: string,
  parent_span_id: string,
  start_time: Moment,
  end_time: Moment,
  name: string,
  attributes: anything,
  status: maybe(v.object({ code: anything, message: string })),
})
const Scopes = listOf(v.object({ spans: listOf(Stored) }))
const Resources = listOf(v.object({ scopeSpans: Scopes, instrumentationLibrarySpans: Scopes }))
const Document = v.object({ resourceSpans: Resources, batches: Resources })

export function isOtlp(record: unknown): boolean {
  const { resourceSpans, batches, span_id: id, attributes } = Object(record)
  return Array.isArray(resourceSpans ?? batches) || (typeof id === 'string' && attributes !== undefined)
}

function storedIn(record: unknown): v.InferOutput<typeof Stored>[] {
  if (Object(record).span_id) return v.parse(listOf(Stored), [record])
  const { resourceSpans = [], batches = [] } = read(Document, record) ?? {}
  return [...resourceSpans, ...batches]
    .flatMap((resource) => [...resource.scopeSpans, ...resource.instrumentationLibrarySpans])
    .flatMap(({ spans }) => spans)
}

/** From the standard envelope, Tempo's, or a bare list. */
export function spansOf(records: unknown[]): Span[] {
  return records.flatMap(storedIn).map((stored, seq) => {
    const traceId = stored.traceId ?? stored.trace_id ?? ''
    const attributes = attributesOf(stored.attributes)
    const hasFailed = /^2$|ERROR$/.test(asText(stored.status?.code)) || attributes['error.type'] !== undefined
    return {
      seq,
      traceId,
      id: `${traceId} ${stored.spanId ?? stored.span_id ?? seq}`,
      parentId: `${traceId} ${stored.parentSpanId ?? stored.parent_span_id}`,
      name: stored.name ?? '',
      start: stored.startTimeUnixNano ?? stored.start_time,
      end: stored.endTimeUnixNano ?? stored.end_time,
      attributes,
      error: hasFailed ? (stored.status?.message ?? '') : undefined,
    }
  })
}
