/** Where a session's attribution is stored: JSON lines, of which the first is the header. Node only. */
import { createHash } from 'node:crypto'
import { join } from 'node:path'

/** `replayed` is what a replay found out later. It fills in the steps that were not watched live. */
export function attributionFile(home: string, sessionId: string, how: 'live' | 'replayed'): string {
  const isSafe = /^\w[\w.-]{0,150}$/.test(sessionId)
  const name = isSafe ? sessionId : createHash('sha256').update(sessionId).digest('hex')
  return join(home, 'dsh-debugger', 'attribution', `${name}.${how}.jsonl`)
}
