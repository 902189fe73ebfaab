import { randomUUID } from 'node:crypto'
import { DebuggerError, isDebuggerError, type Caller, type InputOf, type Ask } from '@dsh-debugger/protocol'
import type { AgentsService, ScratchAgent, SourceSession, ToolCall, ToolOutcome } from '@dsh-debugger/protocol/host'
import type { Rerun, RerunPolicy, rerunTool } from '@dsh-debugger/protocol/intervention'
import { diffValues } from '@dsh-debugger/trajectory'
import { hostSeqOf } from '../host-seq.ts'
import { toCallResult } from '../results.ts'
import { workspaceOf, type WorkspaceCopy, type Workspaces } from '../workspace/workspaces.ts'
import type { Approvals } from './approvals.ts'

export interface RerunParts {
  agents: AgentsService
  ask: Ask
  workspaces: Workspaces
  approvals: Approvals
  policy: RerunPolicy
  timeoutMs: number
}

interface Job {
  id: string
  sessionId: string
  seq: number
  call: ToolCall
  policy: RerunPolicy
  allowNetwork: boolean
  signal: AbortSignal
}

const NOT_RUN =
  'Nothing was run, under the policy record. To run it, use the policy ask, or set rerunToolPolicy: sandbox.'
const RAN = 'It ran on a copy of the workspace as it is now, and the copy is deleted.'
const REACH = { open: ' It could reach the network.', closed: ' It had no network.' }

/** Anyone may choose `record`, which runs nothing, or `ask`, which leaves it to a person. */
function choosePolicy(configured: RerunPolicy, wanted: RerunPolicy | undefined, caller: Caller): RerunPolicy {
  if (wanted !== 'sandbox' || configured === 'sandbox' || caller.kind === 'human') return wanted ?? configured
  const remedy = 'Use the policy ask and approve it in the Debug tab, or set rerunToolPolicy: sandbox.'
  throw new DebuggerError(
    'not-allowed',
    `rerunToolPolicy is ${configured}, so only a person may choose sandbox. ${remedy}`,
  )
}

/** Resolves to whether the call can reach the network, which takes a person's approval under any policy. */
async function admit({ approvals, timeoutMs }: RerunParts, scratch: ScratchAgent, job: Job): Promise<boolean> {
  const { id, sessionId, call, policy, signal } = job
  const danger = scratch.whyUnconfined(call.name)
  if (danger) throw new DebuggerError('rerun-refused', `${call.name} cannot be confined to a copy: ${danger}`)
  const whyOpen = job.allowNetwork ? 'It may reach the network.' : await scratch.goOffline(call.name)
  const reachesNetwork = whyOpen !== undefined
  if (policy !== 'ask' && !reachesNetwork) return false
  const pending = { id, sessionId, toolName: call.name, args: call.args, reachesNetwork, until: Date.now() + timeoutMs }
  const warned = (text: string): string => (whyOpen ? `${text} ${whyOpen}` : text)
  const reason = warned(`Run ${call.name} again on a copy of the workspace, with ${JSON.stringify(call.args)}`)
  if (await approvals.ask(pending, signal, (open) => scratch.approve(call, reason, open))) return reachesNetwork
  throw new DebuggerError('not-allowed', warned('Nothing was run: no person approved this rerun in the Debug tab.'))
}

function fill(copy: WorkspaceCopy, signal: AbortSignal): Promise<string> {
  return copy.fill(signal).catch((error: unknown) => {
    if (!isDebuggerError(error) || error.code !== 'workspace-too-large') throw error
    throw new DebuggerError(error.code, `${error.message} A rerun never works in place. See maxWorkspaceCopyMb.`)
  })
}

async function execute(
  parts: RerunParts,
  source: SourceSession,
  job: Job,
): Promise<{ outcome: ToolOutcome; note: string }> {
  const copy = await parts.workspaces.forRerun(workspaceOf(source), job.id)
  let scratch: ScratchAgent | undefined
  try {
    scratch = await source.createScratch(copy.path, job.seq)
    const reach = REACH[(await admit(parts, scratch, job)) ? 'open' : 'closed']
    const leftOut = await fill(copy, job.signal)
    const timeout = AbortSignal.timeout(parts.timeoutMs)
    const outcome = await scratch.execute(copy.toCopy(job.call), AbortSignal.any([job.signal, timeout]))
    const stopped = timeout.aborted ? ` It was stopped after rerunTimeoutMs, ${parts.timeoutMs} ms.` : ''
    return { outcome: copy.toSource(outcome), note: RAN + reach + stopped + leftOut }
  } finally {
    await Promise.resolve(scratch?.dispose()).finally(copy.remove)
  }
}

export async function rerun(
  parts: RerunParts,
  { sessionId, seq, args, policy: wanted, allowNetwork = false }: InputOf<typeof rerunTool>,
  { caller, signal }: { caller: Caller; signal: AbortSignal },
): Promise<Rerun> {
  const policy = choosePolicy(parts.policy, wanted, caller)
  const source = await parts.agents.read(sessionId)
  const hostSeq = await hostSeqOf(parts.ask, sessionId, source, seq)
  const recorded = source.callAt(hostSeq)
  const call = { ...recorded.call, args: args ?? recorded.call.args }
  const id = randomUUID()
  const ran =
    policy === 'record'
      ? undefined
      : await execute(parts, source, { id, sessionId, seq: hostSeq, call, policy, allowNetwork, signal })
  const oldResult = recorded.outcome && toCallResult(call.name, recorded.outcome)
  const newResult = ran && toCallResult(call.name, ran.outcome)
  const { lineDiff } = await import('./line-diff.ts')
  return {
    id,
    sessionId,
    seq,
    toolName: call.name,
    policy,
    executed: ran !== undefined,
    oldArgs: recorded.call.args,
    newArgs: call.args,
    oldResult,
    newResult,
    diff: diffValues(recorded.call.args, call.args),
    resultDiff: ran ? lineDiff(recorded.outcome?.text ?? '', ran.outcome.text) : [],
    note: ran?.note ?? NOT_RUN,
    ts: Date.now(),
  }
}
