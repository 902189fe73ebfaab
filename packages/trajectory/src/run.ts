import { paginate } from '@dsh-debugger/protocol'
import type { RunRows } from '@dsh-debugger/protocol/sessions'
import { readLogFile, type ReadState } from '@dsh-debugger/session-log'
import { Trajectory } from './trajectory.ts'

export interface Run extends ReadState {
  trajectory: Trajectory
}

export async function readRun(path: string): Promise<Run> {
  const { sink, ...state } = await readLogFile(path, (header) => new Trajectory(header))
  return { trajectory: sink, ...state }
}

/** What every answer says of the run that it is about, and of how complete it is. */
export function identify(run: Run): Pick<RunRows, 'sessionId' | 'asOfSeq' | 'warnings'> {
  const count = run.trajectory.unpairedResults
  const message = `Tool results with no call in the log are left out: ${count}.`
  const unpaired: RunRows['warnings'] = count ? [{ kind: 'unpaired-result', count, message }] : []
  return { sessionId: run.header.id, asOfSeq: run.asOfSeq, warnings: [...run.warnings, ...unpaired] }
}

export function rowsOf(run: Run, { offset = 0, limit = Infinity }: { offset?: number; limit?: number } = {}): RunRows {
  const { rows, stepCount, turnCount } = run.trajectory
  const { items, page } = paginate(rows, offset, limit)
  return { ...identify(run), rows: items, stepCount, turnCount, page }
}
