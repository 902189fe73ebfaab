import { cpSync, globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/**
 * A home in which release 0.1.0 of `repair` has mended an unknown event, an empty call id, cut arguments, a split call
 * and a missing result, for the DSH of its day. It holds that log and its backup.
 */
export function plantReleasedRepair(home) {
  const from = join(import.meta.dirname, 'home')
  cpSync(from, home.dir, { recursive: true })
  const id = 'repaired-before'
  const path = join(home.dir, 'sessions/--tmp--', id, 'session.jsonl.zstd')
  const [backup] = globSync(join(from, 'dsh-debugger/backups/*/1/*.bak'))
  return { id, path, original: readFileSync(backup), repaired: readFileSync(path) }
}
