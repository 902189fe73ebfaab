import { setTimeout as sleep } from 'node:timers/promises'
import { DebuggerError, type Ask, type InputOf } from '@dsh-debugger/protocol'
import {
  diagnoseRun,
  type confirmFinding,
  type Confirmation,
  type Diagnosis,
  type Fix,
  type RunFinding,
} from '@dsh-debugger/protocol/diagnosis'
import type { AgentsService } from '@dsh-debugger/protocol/host'
import { forkSession, type Fork } from '@dsh-debugger/protocol/intervention'
import { runPerf } from '@dsh-debugger/protocol/sessions'

const POLL_MS = 100

export interface ConfirmParts {
  ask: Ask
  askInTime: Ask
  /** Aborts when the caller cancels, or the time is up. */
  inTime: AbortSignal
  /** Absent where the host cannot fork either. */
  agents?: AgentsService
}

type Ending = 'ended' | 'cancelled' | 'open'

async function diagnosisOf(run: string, ask: Ask, fixOf?: string): Promise<Diagnosis> {
  const diagnosis = await ask(diagnoseRun, { run, fixOf, limit: 10_000 })
  if ('runs' in diagnosis) throw new DebuggerError('invalid-arguments', `${run} is not one session.`)
  return diagnosis
}

function chooseFinding({ rootCause, findings, deep }: Diagnosis, stepIndex?: number, detector?: string): RunFinding {
  const all = deep?.cause ? [deep.cause, ...findings] : findings
  const isAsked = (finding: RunFinding): boolean =>
    (stepIndex ?? finding.stepIndex) === finding.stepIndex && (detector ?? finding.detector) === finding.detector
  const finding = stepIndex === undefined && detector === undefined ? (rootCause ?? deep?.cause) : all.find(isAsked)
  if (finding) return finding
  const known =
    all
      .slice(0, 20)
      .map((other) => `${other.detector} at step ${other.stepIndex}`)
      .join(', ') || 'none'
  throw new DebuggerError(
    'invalid-arguments',
    `The run has no such finding, or no root cause. Choose by step or detector from: ${known}.`,
  )
}

/** `fix` is absent for a finding of deep mode's, which no rule can judge. */
function judge(fix: Fix | undefined, ending: Ending): Fix {
  if (fix && (ending === 'ended' || fix.verdict === 'came-back')) return fix
  const summary = {
    cancelled: 'The fork did not end in time, and its turn was cancelled.',
    open: 'The fork has not come to an end. Diagnose it when it has.',
    ended: 'Only a model saw this fault, so no rule can judge the fork. Diagnose it in deep mode.',
  }[ending]
  return { verdict: 'inconclusive', summary, evidence: [] }
}

/** A fork's own wait may be shorter than ours. One that nobody waits for any more must not go on spending tokens. */
async function seeOut({ id, activity }: Fork, { agents, inTime }: ConfirmParts): Promise<Ending> {
  if (activity === 'paused') return 'open'
  const isRunning = (): boolean => agents?.activity(id) === 'running'
  while (isRunning() && !inTime.aborted) await sleep(POLL_MS)
  if (!isRunning()) return 'ended'
  await agents?.cancel(id)
  return 'cancelled'
}

/** Forks just before the blamed step, on a copy of the workspace, lets the fork run, and diagnoses it. */
export async function confirm(input: InputOf<typeof confirmFinding>, parts: ConfirmParts): Promise<Confirmation> {
  const { ask, askInTime } = parts
  const source = await diagnosisOf(input.run, ask)
  const finding = chooseFinding(source, input.stepIndex, input.detector)
  const instruction = input.instruction ?? finding.instruction ?? undefined
  const change = { instruction, stepIndex: finding.stepIndex, label: `Confirm: ${finding.detector}` }
  const fork = await askInTime(forkSession, {
    sessionId: source.sessionId,
    ...change,
    allowNetwork: input.allowNetwork,
    wait: true,
  })
  const ending = await seeOut(fork, parts)

  const fixOf = finding.detector === 'deep' ? undefined : `${source.sessionId}:${finding.stepIndex}:${finding.detector}`
  const diagnosis = await diagnosisOf(fork.id, ask, fixOf)
  const findings = diagnosis.findings.filter(({ stepIndex }) => stepIndex >= finding.stepIndex)
  const { tokens } = await ask(runPerf, { run: fork.id, steps: 0 })
  return {
    ...judge(diagnosis.fix, ending),
    finding,
    instruction: instruction ?? null,
    forkId: fork.id,
    note: fork.note,
    findings,
    tokens: { input: tokens.totalInput, output: tokens.totalOutput },
  }
}
