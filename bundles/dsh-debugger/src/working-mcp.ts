import { DebuggerError } from '@dsh-debugger/protocol'
import { DoctorReport } from '@dsh-debugger/protocol/doctor'
import * as v from 'valibot'

/** A script written for dsh-cordis-devtools learns from the exit code of `doctor` whether MCP works. */
export function requireWorkingMcp(report: unknown): void {
  const { authenticated, mcpError, problems, features } = v.parse(DoctorReport, report)
  if (authenticated) return
  throw new DebuggerError('bootstrap-failed', mcpError ?? problems[0]?.message ?? features[0]?.detail ?? 'MCP is off.')
}
