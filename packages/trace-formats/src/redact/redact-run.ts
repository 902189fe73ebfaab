import type { Masked } from '@dsh-debugger/protocol/sessions'
import type { Run } from '@dsh-debugger/trajectory'
import { maskerFor, maskRun, type Places } from '@dsh-debugger/trajectory/masking'
import { withReports, type Report } from '../export/reports.ts'

/**
 * A copy of the run and its subagents without keys, tokens and home paths, and what was masked. With a `home`, DSH's own
 * credentials are known too.
 */
export function redactRun(original: Run, places: Places = {}, report?: Report): { run: Run; redacted: Masked[] } {
  const masker = maskerFor(original, places, { homePaths: true })
  const copy = maskRun(original, masker)
  const run = report ? withReports(copy, original, (real) => masker.answer(report(real))) : copy
  return { run, redacted: masker.masked() }
}
