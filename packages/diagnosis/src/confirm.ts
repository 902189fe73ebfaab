import { setTimeout as sleep } from 'node:timers/promises'
import { DebuggerError, type Ask, type InputOf } from '@dsh-debugger/protocol'
import {
  diagnoseRun,
  type confirmFinding,
  type Confirmation,
  type Diagnosis,
  type RunFinding,
} from '@dsh-debugger/protocol/diagnosis'
import type { AgentsService } from '@dsh-debugger/protocol/host'
import { forkSession, type Fork } from '@dsh-debugger/protocol/intervention'
import { runPerf } from '@dsh-debugger/protocol/sessions'
import { gaveUp } from './gave-up.ts'

const POLL_MS = 100

const GAVE_UP = {
  verdict: 'inconclusive',
  summary:
    'The fault did not come back, but no call took the place of the blamed one: the agent may have given up. Read the fork.',
} as const

export interface ConfirmParts {
  ask: Ask
  askInTime: Ask
  /** Aborts when the caller cancels, or the time is up. */
  inTime: AbortSignal
  /** Absent where the host cannot fork either. */
  agents?: AgentsService
}

type Ending = 'ended' | 'cancelled' | 'open'

async function diagnosisOf(run: string, ask: Ask): Promise<Diagnosis> {
  const diagnosis = await ask(diagnoseRun, { run, limit: 10_000 })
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

function judge(finding: RunFinding, later: RunFinding[], ending: Ending): Pick<Confirmation, 'verdict' | 'summary'> {
  const again = later.find(
    ({ detector, tool, recovered }) =>
      detector === finding.detector && tool === finding.tool && (!recovered || finding.recovered),
  )
  const other = later.find(({ recovered }) => !recovered)
  if (again) return { verdict: 'came-back', summary: `The fault came back at step ${again.stepIndex}.` }
  if (ending === 'cancelled')
    return { verdict: 'inconclusive', summary: 'The fork did not end in time, and its turn was cancelled.' }
  if (ending === 'open')
    return { verdict: 'inconclusive', summary: 'The fork has not come to an end. Diagnose it when it has.' }
  if (other)
    return { verdict: 'inconclusive', summary: `That fault did not come back, but another did: ${other.summary}` }
  if (finding.detector === 'deep')
    return {
      verdict: 'inconclusive',
      summary: 'No rule finds a fault in the fork, but only a model saw this one. Diagnose the fork in deep mode.',
    }
  return {
    verdict: 'fixed',
    summary: 'The fault did not come back in this one fork. Read it to see whether the task was done.',
  }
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

  const findings = (await diagnosisOf(fork.id, ask)).findings.filter(({ stepIndex }) => stepIndex >= finding.stepIndex)
  const { tokens, turns } = await ask(runPerf, { run: fork.id, steps: 0 })
  const hasNotMoved = ending === 'ended' && turns.steps <= turns.inheritedSteps
  const judged = judge(finding, findings, hasNotMoved ? 'open' : ending)
  const isHollow = judged.verdict === 'fixed' && (await gaveUp(finding, source.sessionId, fork.id, ask))
  return {
    ...(isHollow ? GAVE_UP : judged),
    finding,
    instruction: instruction ?? null,
    forkId: fork.id,
    note: fork.note,
    findings,
    tokens: { input: tokens.totalInput, output: tokens.totalOutput },
  }
}
