import { DebuggerError, messageOf } from '@dsh-debugger/protocol'
import type { AnalysisContext } from '@dsh-debugger/trajectory'
import type { Where } from './files/layout.ts'
import { hostsRunningOn } from './files/running.ts'

/** Refuses to write under a DSH, which would go on counting from the log that it read. */
export async function assertNotInUse(
  context: AnalysisContext,
  owner: Where | undefined,
  sessionId: string,
  force: boolean,
): Promise<void> {
  if (context.signal.aborted) throw new DebuggerError('interrupted', 'Stopped before the log was changed.')
  if (await context.isLive(sessionId)) {
    throw new DebuggerError(
      'session-in-use',
      `${sessionId} is live in this DSH. Restart DSH and repair it before you open it, or stop DSH and use the command line.`,
    )
  }
  if (force || !owner) return
  const pids = await hostsRunningOn(owner.home).catch((error: unknown) => {
    throw new DebuggerError(
      'session-in-use',
      `Could not tell whether DSH is running: ${messageOf(error)}. Stop it, then add --force.`,
    )
  })
  if (!pids.length) return
  throw new DebuggerError(
    'session-in-use',
    `DSH is running on ${owner.home} (process ${pids.join(', ')}). Stop it first, or add --force if it does not have this session open.`,
  )
}
