import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { mountWhenReady } from '@dsh-debugger/cordis-internals'
import { asker, provideOperation } from '@dsh-debugger/protocol'
import {
  answerRerun,
  forkSession,
  listVariants,
  rerunTool,
  type RerunPolicy,
} from '@dsh-debugger/protocol/intervention'
import { Breakpoints } from './breakpoints/breakpoints.ts'
import { provideBreakpoints } from './breakpoints/operations.ts'
import { fork, variantTree } from './fork/forks.ts'
import { VariantStore } from './fork/store.ts'
import { Approvals } from './rerun/approvals.ts'
import { rerun } from './rerun/rerun.ts'
import { withWholeId } from './whole-id.ts'
import { Workspaces } from './workspace/workspaces.ts'

export const name = 'debugger-intervention'

const SWEEP_EVERY_MS = 3_600_000

/** The bundle's config keys of the same names, and the DSH home. */
export interface InterventionOptions {
  home: string
  breakpointTimeoutMs: number
  rerunTimeoutMs: number
  resumeTimeoutMs: number
  rerunToolPolicy: RerunPolicy
  maxWorkspaceCopyMb: number
  workspaceCopyDays: number
  sidecar: 'file' | 'memory'
  sidecarRoot?: string
}

function provide(ctx: Context, options: InterventionOptions): void {
  const agents = ctx.debuggerAgents
  const onError = (error: unknown): void => ctx.logger.warn(error)
  function announce(event: string, payload: object): void {
    // Unlike `emit`, this lets no listener's throw reach the hold.
    ctx.events.parallel(event, payload).catch(onError)
  }
  const breakpoints = new Breakpoints(agents, options.breakpointTimeoutMs, {
    paused: ({ sessionId, turn, step }) => announce('trajectory-debug/paused', { sessionId, turn, step }),
    resumed: ({ sessionId }, cause) => announce('trajectory-debug/resumed', { sessionId, cause }),
  })
  const unloaded = new AbortController()
  ctx.effect(
    () => () => {
      unloaded.abort()
      breakpoints.close()
    },
    'holds',
  )
  const whileLoaded = (signal: AbortSignal): AbortSignal => AbortSignal.any([signal, unloaded.signal])

  const data = join(options.home, 'dsh-debugger')
  const workspaces = new Workspaces(join(data, 'workspaces'), options.maxWorkspaceCopyMb, options.workspaceCopyDays)
  ctx.effect(() => {
    const sweep = (): void => void workspaces.sweep(agents.usedAt, onError)
    const timer = setInterval(sweep, SWEEP_EVERY_MS).unref()
    sweep()
    return () => clearInterval(timer)
  }, 'expiry of copies')
  const store = new VariantStore(options.sidecar === 'file' ? join(options.sidecarRoot ?? data, 'variants') : undefined)
  const approvals = new Approvals()
  // As a person, to read a call's place. Nothing of the answer is passed on.
  const ask = asker(ctx.debuggerOperations, { kind: 'human' }, unloaded.signal)
  const reruns = {
    agents,
    ask,
    workspaces,
    approvals,
    policy: options.rerunToolPolicy,
    timeoutMs: options.rerunTimeoutMs,
  }
  const forks = { agents, ask, workspaces, breakpoints, store, onError, timeoutMs: options.resumeTimeoutMs }

  provideBreakpoints(ctx, breakpoints, (id) => ({ approvals: approvals.list(id), rerunPolicy: reruns.policy }))
  provideOperation(ctx, rerunTool, async (input, { caller, signal }) =>
    rerun(reruns, await withWholeId(agents, input), { caller, signal: whileLoaded(signal) }),
  )
  provideOperation(ctx, answerRerun, ({ id, allow }) => {
    approvals.answer(id, allow)
    return { allowed: allow }
  })
  provideOperation(ctx, forkSession, async (input, { signal }) =>
    fork(forks, await withWholeId(agents, input), whileLoaded(signal)),
  )
  provideOperation(ctx, listVariants, async ({ sessionId }) => variantTree(forks, await agents.wholeId(sessionId)))
}

export function apply(ctx: Context, options: InterventionOptions): void {
  mountWhenReady(ctx, {
    name: 'debugger-time-travel',
    inject: ['debuggerOperations', 'debuggerAgents'],
    apply: (child) => provide(child, options),
  })
}
