import type { Masked } from '@dsh-debugger/protocol/sessions'
import { Trajectory, type Run } from '@dsh-debugger/trajectory'
import { Masker } from './masker.ts'

/** Folded anew from masked events: a preview that was cut from the original could end in half a secret. */
function maskedCopy({ trajectory: original, subagents, ...state }: Run, masker: Masker): Run {
  const trajectory = new Trajectory(state.header)
  for (const event of original.events) trajectory.push(masker.data(event))
  const children = subagents?.map(({ run, ...link }) => ({ ...masker.data(link), run: run && maskedCopy(run, masker) }))
  return { ...masker.data(state), trajectory, subagents: children }
}

/** A copy of the run and its subagents without keys, tokens and home paths, and what was masked. */
export function redactRun(original: Run): { run: Run; redacted: Masked[] } {
  const masker = new Masker()
  const first = maskedCopy(original, masker)
  // A secret may stand alone before the place that shows it to be one.
  const run = masker.knownCount ? maskedCopy(original, masker) : first
  return { run, redacted: masker.masked() }
}
