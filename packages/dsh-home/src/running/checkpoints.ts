import { rm } from 'node:fs/promises'
import { join } from 'node:path'

/**
 * From 0.1.5, DSH keeps a session's title, preset and counts as of some seq, and goes on from the next event when it
 * opens the log. Once events have moved it would skip some, or count them twice. Without the file it starts over.
 */
export async function forgetCheckpoint(home: string, sessionId: string): Promise<void> {
  // DSH keeps none for any other id.
  if (/^[\w-]+$/.test(sessionId))
    await rm(join(home, 'storages/session_projcache/sessions', `${sessionId}.json`), { force: true })
}
