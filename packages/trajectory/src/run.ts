import type { RunRows } from '@dsh-debugger/protocol/sessions'
import type { ReadState } from '@dsh-debugger/session-log'
import type { Trajectory } from './fold/trajectory.ts'

/** `run` is absent where the child's log was not found, and `callSeq` where no call is known to have started it. */
export interface SubagentRun {
  sessionId: string
  label?: string
  callSeq?: number
  run?: Run
}

export interface Run extends ReadState {
  trajectory: Trajectory
  subagents?: SubagentRun[]
}

export function descendantsOf({ subagents = [] }: Run): Run[] {
  return subagents.flatMap(({ run }) => (run ? [run, ...descendantsOf(run)] : []))
}

/** What every answer says of the run that it is about, and of how complete it is. */
export function identify(run: Run): Pick<RunRows, 'sessionId' | 'asOfSeq' | 'warnings'> {
  const warnings = [...run.warnings]
  const { unpaired } = run.trajectory.calls
  const missing = run.subagents?.filter((subagent) => !subagent.run).length
  if (unpaired) {
    const message = `Tool results with no call in the log are left out: ${unpaired}.`
    warnings.push({ kind: 'unpaired-result', count: unpaired, message })
  }
  if (missing) {
    const message = `Subagents whose logs are missing, unreadable or past the limit are left out: ${missing}.`
    warnings.push({ kind: 'subagent-left-out', count: missing, message })
  }
  return { sessionId: run.header.id, asOfSeq: run.asOfSeq, warnings }
}
