import type { Diagnosis, RunFinding } from '@dsh-debugger/protocol/diagnosis'
import type { Row } from '@dsh-debugger/protocol/sessions'
import type { AnalysisContext, Run, RunReports } from '@dsh-debugger/trajectory'

export type Report = (run: Run) => RunReports

/** Diagnoses as `diagnose` does in the same place, with the same detectors. `descriptions` are theirs, by id. */
export type LoadDiagnoser = (
  context: AnalysisContext,
) => Promise<{ diagnose(run: Run): Diagnosis; descriptions: Map<string, string> }>

/** Gives a copy of a run, and of each of its subagents, the reports of the real one. */
export function withReports(copy: Run, real: Run, report: Report): Run {
  const subagents = copy.subagents?.map((child, at) => {
    const realChild = real.subagents?.[at]?.run
    return { ...child, run: child.run && realChild && withReports(child.run, realChild, report) }
  })
  return { ...copy, reports: report(real), subagents }
}

const findingsOf = ({ reports }: Run): RunFinding[] => reports?.diagnosis?.findings ?? []

/** The detectors that found something at a step, for a format that has no other place for findings. */
export function detectorsAt(run: Run, row: Row): string[] | undefined {
  const found = row.kind === 'step' ? findingsOf(run).filter(({ stepIndex }) => stepIndex === row.stepIndex) : []
  return found.length ? found.map(({ detector }) => detector) : undefined
}
