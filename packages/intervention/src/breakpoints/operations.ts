import type { Context } from '@deepseek-ai/cordis'
import { provideOperation } from '@dsh-debugger/protocol'
import {
  listBreakpoints,
  removeBreakpoint,
  resumeSession,
  setBreakpoint,
  type BreakpointList,
} from '@dsh-debugger/protocol/intervention'
import { withWholeId } from '../whole-id.ts'
import type { Breakpoints } from './breakpoints.ts'
import { doubtTool, toSpec } from './spec.ts'

const STEP_WAIT_MS = 30_000
const REFUSED = 'The user refused this call in the debugger.'

export function provideBreakpoints(
  ctx: Context,
  breakpoints: Breakpoints,
  rerunsOf: (sessionId?: string) => Pick<BreakpointList, 'approvals' | 'rerunPolicy'>,
): void {
  const agents = ctx.debuggerAgents

  async function wait(
    sessionId: string | undefined,
    ms: number,
    signal: AbortSignal,
    isOver?: () => boolean,
  ): Promise<void> {
    const late = new AbortController()
    const timer = setTimeout(() => late.abort(), ms)
    await breakpoints.untilPaused(sessionId, AbortSignal.any([signal, late.signal]), isOver)
    clearTimeout(timer)
  }

  provideOperation(ctx, setBreakpoint, async (input) => {
    const { sessionId, ...conditions } = await withWholeId(agents, input)
    const spec = toSpec(conditions)
    await agents.assertExists(sessionId)
    const warning = spec.tool && doubtTool(spec.tool, (await agents.read(sessionId)).toolNames?.() ?? [])
    return { ...breakpoints.set(sessionId, spec), ...(warning && { warning }) }
  })
  provideOperation(ctx, removeBreakpoint, async ({ sessionId, id }) => ({
    removed: breakpoints.remove(await agents.wholeId(sessionId), id),
  }))
  provideOperation(ctx, listBreakpoints, async (input, { signal }) => {
    const { sessionId, waitMs } = await withWholeId(agents, input)
    if (waitMs) await wait(sessionId, waitMs, signal)
    return { breakpoints: breakpoints.list(sessionId), paused: breakpoints.paused(sessionId), ...rerunsOf(sessionId) }
  })
  provideOperation(ctx, resumeSession, async (input, { signal, caller }) => {
    const { sessionId, pauseId, step, refuse, reason, cause, waitMs } = await withWholeId(agents, input)
    const refusal = refuse ? (reason ?? REFUSED) : undefined
    const resumed = breakpoints.resume(sessionId, { pauseId, cause, step, refusal }) ?? null
    if (!resumed) await agents.assertExists(sessionId)
    // A view shows the next pause when it comes. A command or a tool has only this answer.
    const ms = waitMs ?? (step && caller.kind !== 'human' ? STEP_WAIT_MS : 0)
    const cannotPause = (): boolean => agents.activity(sessionId) !== 'running' || !breakpoints.watches(sessionId)
    if (ms) await wait(sessionId, ms, signal, cannotPause)
    return { resumed, paused: breakpoints.paused(sessionId), ...(resumed && refuse && { refused: true }) }
  })
}
