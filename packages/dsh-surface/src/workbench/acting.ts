import { isDebuggerError, type ErrorCode, type InputOf } from '@dsh-debugger/protocol'
import {
  forkSession,
  listBreakpoints,
  listVariants,
  removeBreakpoint,
  rerunTool,
  resumeSession,
  setBreakpoint,
  type BreakpointSpec,
} from '@dsh-debugger/protocol/intervention'
import { diffRuns } from '@dsh-debugger/protocol/sessions'
import * as v from 'valibot'
import type { Ask } from '@dsh-debugger/protocol'
import { method, type Method } from './method.ts'
import { list } from './reading.ts'

const sessionId = v.string()

/** Other fields are passed on, so that a script can use every option of the operation. */
const Spec = v.looseObject({ at: v.picklist(['step', 'turn', 'tool']), mode: v.optional(v.picklist(['pre', 'post'])) })
const ForkRequest = v.looseObject({ boundarySeq: v.optional(v.number()) })

/** These methods report a rerun that was refused as its result. */
const REFUSALS: Partial<Record<ErrorCode, string>> = {
  'not-allowed': 'ASK_NO_LIVE_AGENT',
  'rerun-refused': 'TOOLS_UNAVAILABLE',
  'workspace-too-large': 'EXECUTION_ERROR',
}

function toWorkbenchSpec(spec: BreakpointSpec): object {
  if (spec.at === 'step' || spec.at === 'turn') return spec
  return { ...spec, at: 'tool', mode: spec.at === 'call' ? 'pre' : 'post' }
}

async function rerun(input: InputOf<typeof rerunTool>, ask: Ask): Promise<object> {
  try {
    const result = await ask(rerunTool, input)
    const { newResult } = result
    return newResult?.isError
      ? { ...result, newResult: { ...newResult, code: newResult.code ?? 'TOOL_FAILURE' } }
      : result
  } catch (error) {
    if (!isDebuggerError(error) || !REFUSALS[error.code]) throw error
    const newResult = { isError: true, code: REFUSALS[error.code], message: error.message }
    return { ...(await ask(rerunTool, { ...input, policy: 'record' })), newResult, note: error.message }
  }
}

/** The first step whose reply comes after the boundary. */
async function stepAfter(run: string, seqMax: number, ask: Ask): Promise<number> {
  const { rows } = await list(run, { window: { limit: Infinity }, filter: { seqMax } }, ask)
  return rows.filter((row) => row.kind === 'step' && (row.messageSeq ?? row.seq) <= seqMax).length
}

export const ACTING_METHODS: Record<string, Method> = {
  'breakpoint.set': method(v.object({ sessionId, spec: Spec }), async (params, ask) => {
    const { at, mode, ...conditions } = params.spec
    const point = at !== 'tool' ? at : mode === 'post' ? 'result' : 'call'
    return (await ask(setBreakpoint, { ...conditions, sessionId: params.sessionId, at: point })).id
  }),
  'breakpoint.remove': method(v.object({ sessionId, id: v.string() }), async (params, ask) => {
    await ask(removeBreakpoint, params)
  }),
  'breakpoint.list': method(v.object({ sessionId }), async (params, ask) => {
    const { breakpoints } = await ask(listBreakpoints, params)
    return breakpoints.map((breakpoint) => ({ ...breakpoint, spec: toWorkbenchSpec(breakpoint.spec) }))
  }),
  'breakpoint.resume': method(v.looseObject({ sessionId }), async (params, ask) => {
    await ask(resumeSession, params)
  }),
  'intervention.rerunTool': method(
    v.object({ sessionId, seq: v.number(), editedArgs: v.nullish(v.record(v.string(), v.unknown())) }),
    ({ editedArgs, ...call }, ask) => rerun({ ...call, args: editedArgs ?? undefined }, ask),
  ),
  'variant.fork': method(v.object({ sessionId, req: ForkRequest }), async (params, ask) => {
    const { boundarySeq, ...options } = params.req
    const stepIndex = boundarySeq === undefined ? undefined : await stepAfter(params.sessionId, boundarySeq, ask)
    return ask(forkSession, { stepIndex, ...options, sessionId: params.sessionId })
  }),
  'variant.list': method(v.object({ sessionId }), async (params, ask) => (await ask(listVariants, params)).variants),
  'variant.compare': method(v.object({ base: v.string(), head: v.string() }), (params, ask) => ask(diffRuns, params)),
}
