import {
  exportRun,
  runPerf,
  showRun,
  showStep,
  type Cursor,
  type Row,
  type RunRows,
} from '@dsh-debugger/protocol/sessions'
import type { Ask } from '@dsh-debugger/protocol'
import * as v from 'valibot'
import { method, type Method } from './method.ts'

const PAGE = 5000
const sessionId = v.string()
const optionalNumber = v.optional(v.number())

const Query = v.object({
  window: v.optional(v.object({ offset: optionalNumber, limit: optionalNumber }), {}),
  filter: v.optional(v.looseObject({}), {}),
})

/** A variant is a session of its own, so its cursor walks that one. */
const Position = v.object({ sessionId, variantId: v.optional(v.string()), stepIndex: v.number() })

export async function list(run: string, { window, filter }: v.InferOutput<typeof Query>, ask: Ask): Promise<RunRows> {
  const { offset = 0, limit = 500 } = window
  const rows: Row[] = []
  for (;;) {
    const wanted = { offset: offset + rows.length, limit: Math.max(1, Math.min(limit - rows.length, PAGE)) }
    const { page, ...answer } = await ask(showRun, { ...filter, ...wanted, run })
    rows.push(...answer.rows.slice(0, limit))
    if (!page.truncated || rows.length >= limit)
      return { ...answer, rows, page: { ...page, offset, returned: rows.length } }
  }
}

async function visit(position: v.InferOutput<typeof Position>, stepIndex: number, ask: Ask): Promise<object> {
  const run = position.variantId ?? position.sessionId
  const { stepCount, asOfSeq } = await ask(showRun, { run, limit: 1 })
  const end: Cursor = { ...position, nextSeq: asOfSeq + 1, stepIndex: stepCount }
  if (stepIndex >= stepCount) return { cursor: end, status: 'finished' }
  const context = await ask(showStep, { run, stepIndex })
  const cursor = context.nextCursor ? { ...position, ...context.nextCursor, sessionId: position.sessionId } : end
  return { cursor, context, status: context.row.status === 'aborted' ? 'interrupted' : 'stepped' }
}

export const READING_METHODS: Record<string, Method> = {
  'trajectory.list': method(v.object({ sessionId, query: v.optional(Query, {}) }), (params, ask) =>
    list(params.sessionId, params.query, ask),
  ),
  'step.context': method(v.object({ sessionId, stepIndex: v.number() }), (params, ask) =>
    ask(showStep, { run: params.sessionId, stepIndex: params.stepIndex, messages: 100_000 }),
  ),
  perf: method(v.object({ sessionId }), (params, ask) => ask(runPerf, { run: params.sessionId, steps: 100_000 })),
  export: method(v.object({ sessionId, format: v.string() }), async ({ sessionId: run, format }, ask) => ({
    ...(await ask(exportRun, { run, format: format === 'trace' ? 'otlp' : format })),
    format,
  })),
  'replay.start': method(v.omit(Position, ['stepIndex']), async (params, ask) => {
    await ask(showRun, { run: params.variantId ?? params.sessionId, limit: 1 })
    return { ...params, nextSeq: 0, stepIndex: 0 }
  }),
  'replay.step': method(v.object({ cursor: Position }), ({ cursor }, ask) => visit(cursor, cursor.stepIndex, ask)),
  'replay.seek': method(v.object({ cursor: Position, stepIndex: v.number() }), ({ cursor, stepIndex }, ask) =>
    visit(cursor, stepIndex, ask),
  ),
}
