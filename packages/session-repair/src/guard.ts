import { DebuggerError, messageOf } from '@dsh-debugger/protocol'
import type { AnalysisContext } from '@dsh-debugger/trajectory'
import { isLaidOut, type Where } from './files/layout.ts'

export interface Target {
  path: string
  sessionId: string
  /** The home that holds it; undefined for a loose file. */
  owner?: Where & { flat: boolean }
}

export interface Permission {
  /** Covers a DSH that may have the session, and never one that is known to. */
  force?: boolean
  /** The path of the user's DSH. */
  dsh?: string
}

const inUse = (message: string): DebuggerError => new DebuggerError('session-in-use', message)
const inDoubt = (message: string): DebuggerError => new DebuggerError('dsh-may-be-running', message)

/** The first releases take no lock, so a DSH that runs at all may have the session. */
async function assertNoHost(home: string, ours?: number): Promise<void> {
  const { hostsRunningOn } = await import('@dsh-debugger/dsh-home')
  const running = await hostsRunningOn(home, ours).catch((error: unknown) => {
    throw inDoubt(`Could not tell whether DSH is running: ${messageOf(error)}. Stop it, then add --force.`)
  })
  if (running.length)
    throw inDoubt(
      `DSH is running (process ${running.join(', ')}), and may have this session of ${home} open. Stop it first, or add --force if it does not.`,
    )
}

/**
 * Runs `write` with DSH's own lock on the session held, so that no DSH opens it meanwhile. One that has it open would go
 * on counting from the log that it read. `write` is given the other checks, to repeat just before each change.
 */
export async function whileNotInUse<Result>(
  context: AnalysisContext,
  { path, sessionId, owner }: Target,
  { force, dsh = context.dsh }: Permission,
  write: (check: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  async function assertNotLive(): Promise<void> {
    if (context.signal.aborted) throw new DebuggerError('interrupted', 'Stopped before the log was changed.')
    if (await context.isLive(sessionId))
      throw inUse(
        `${sessionId} is live in this DSH. Restart DSH and repair it before you open it, or stop DSH and use the command line.`,
      )
  }
  await assertNotLive()
  const { lockSession } = await import('@dsh-debugger/dsh-home')
  // A profile can keep its sessions in any folder.
  const isStored = owner !== undefined || isLaidOut(path)
  const { home } = owner ?? context
  const lock = owner?.flat ? undefined : await lockSession(path, { isStored, home, dsh })
  if (lock?.state === 'busy') throw inUse(`A DSH has ${sessionId} open: it holds ${lock.name}. Stop that DSH first.`)
  if (lock?.state === 'unknown' && !force)
    throw inDoubt(`Could not tell whether a DSH has ${sessionId} open: ${lock.reason}. Stop DSH, then add --force.`)
  const held = lock?.state === 'held' ? lock : undefined
  const assertNoOther = async (): Promise<void> => (force || !isStored ? undefined : assertNoHost(home, held?.holder))
  try {
    await assertNoOther()
    return await write(() => assertNotLive().then(assertNoOther))
  } finally {
    await held?.release()
  }
}
