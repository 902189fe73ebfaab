import { dirname } from 'node:path'
import { DebuggerError, messageOf } from '@dsh-debugger/protocol'
import type { AnalysisContext } from '@dsh-debugger/trajectory'
import type { Where } from './files/layout.ts'

export interface Target {
  path: string
  sessionId: string
  /** The home that holds it; undefined for a loose file. */
  owner?: Where & { flat: boolean }
}

const inUse = (message: string): DebuggerError => new DebuggerError('session-in-use', message)

/** The first releases take no lock, so a DSH that runs at all may have the session. */
async function assertNoHost(home: string): Promise<void> {
  const { hostsRunningOn } = await import('@dsh-debugger/dsh-home')
  const pids = await hostsRunningOn(home).catch((error: unknown) => {
    throw inUse(`Could not tell whether DSH is running: ${messageOf(error)}. Stop it, then add --force.`)
  })
  if (pids.length)
    throw inUse(
      `DSH is running on ${home} (process ${pids.join(', ')}). Stop it first, or add --force if it does not have this session open.`,
    )
}

/**
 * Runs `write` with DSH's own lock on the session held, so that no DSH opens it meanwhile. One that has it open would go
 * on counting from the log that it read. `write` is given the other checks, to repeat just before each change.
 */
export async function whileNotInUse<Result>(
  context: AnalysisContext,
  { path, sessionId, owner }: Target,
  force: boolean,
  write: (check: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  async function assertNotLive(): Promise<void> {
    if (context.signal.aborted) throw new DebuggerError('interrupted', 'Stopped before the log was changed.')
    if (await context.isLive(sessionId))
      throw inUse(
        `${sessionId} is live in this DSH. Restart DSH and repair it before you open it, or stop DSH and use the command line.`,
      )
  }
  const assertNoOther = async (): Promise<void> => (force || !owner ? undefined : assertNoHost(owner.home))

  await assertNotLive()
  const { lockSession } = await import('@dsh-debugger/dsh-home')
  const lock = owner?.flat ? undefined : await lockSession(dirname(path), { create: owner !== undefined })
  if (lock?.state === 'busy') throw inUse(`A DSH has ${sessionId} open: it holds ${lock.file}. Stop that DSH first.`)
  if (lock?.state === 'unknown' && !force)
    throw inUse(`Could not tell whether a DSH has ${sessionId} open: ${lock.reason}. Stop DSH, then add --force.`)
  try {
    await assertNoOther()
    return await write(() => assertNotLive().then(assertNoOther))
  } finally {
    if (lock?.state === 'held') await lock.release()
  }
}
