import type { RecordedOutcome } from '@dsh-debugger/trajectory'

export function outcomeOf(succeeded?: boolean, score?: number, isInfeasible?: boolean): RecordedOutcome | undefined {
  if (succeeded === undefined && score === undefined && isInfeasible === undefined) return undefined
  const status = succeeded === undefined ? null : succeeded ? 'success' : 'failure'
  return { status, resultScore: score ?? null, isInfeasible: isInfeasible ?? null }
}
