/** The latest releases can keep sessions in SQLite. They import the log files once, and leave them behind to go stale. */
import { existsSync } from 'node:fs'
import { realpath } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { DebuggerError } from '@dsh-debugger/protocol'

/** Why the log files under a sessions folder are not its sessions. Undefined if they are. */
export function whyStale(sessionsRoot: string): string | undefined {
  const store = join(sessionsRoot, '.segments', 'sessions.sqlite')
  if (!sessionsRoot || !existsSync(store)) return undefined
  return `DSH keeps these sessions in the SQLite store ${store}, which this debugger does not read. The log files beside it are stale, so none is read or repaired. Export the session from DSH, and name the ZIP.`
}

export function assertNoStore(sessionsRoot: string): void {
  const reason = whyStale(sessionsRoot)
  if (reason) throw new DebuggerError('run-unreadable', reason)
}

/** Refuses a session's log file, or a link to one, if a store has taken its place. */
export async function assertNotStale(log: string): Promise<void> {
  for (const path of [log, await realpath(log).catch(() => log)])
    if (/\.jsonl(?:\.zstd)?$/.test(path)) assertNoStore(resolve(path, '../../..'))
}
