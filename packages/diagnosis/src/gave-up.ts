import type { Ask } from '@dsh-debugger/protocol'
import type { RunFinding } from '@dsh-debugger/protocol/diagnosis'
import { showRun, type ToolRow } from '@dsh-debugger/protocol/sessions'
import { effectOf, leavesOf } from './action.ts'

const onlyLooks = ({ name, args }: ToolRow): boolean => effectOf(name, leavesOf(args, '')) === 'look'

/** The calls from the blamed step on. */
async function callsFrom(run: string, { stepIndex }: RunFinding, ask: Ask): Promise<ToolRow[]> {
  const calls: ToolRow[] = []
  for (let offset = 0, total = 1; offset < total;) {
    const { rows, page } = await ask(showRun, { run, offset, limit: 5000 })
    calls.push(...rows.filter((row) => row.kind === 'tool').filter((row) => row.stepIndex >= stepIndex))
    ;[offset, total] = [offset + Math.max(1, rows.length), page.total]
  }
  return calls
}

/** Whether nothing in the fork stands in for the blamed call. As in recovery, a read stands in only for a read. */
export async function gaveUp(finding: RunFinding, source: string, fork: string, ask: Ask): Promise<boolean> {
  if (finding.tool === null) return false
  const blamed = (await callsFrom(source, finding, ask)).find(({ name }) => name === finding.tool)
  const mayLook = blamed !== undefined && onlyLooks(blamed)
  const worked = (await callsFrom(fork, finding, ask)).filter(
    ({ status, result }) => status === 'ok' && !result?.exitCode,
  )
  return !worked.some((call) => mayLook || !onlyLooks(call))
}
