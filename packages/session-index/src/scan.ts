import { lstatSync, readdirSync, type Dirent } from 'node:fs'
import { sep } from 'node:path'
import { messageOf, systemCodeOf } from '@dsh-debugger/protocol'
import { newestLogName, whyStale } from '@dsh-debugger/session-log'

/** DSH uses two levels. The rest is for logs that people have sorted into folders. */
const MAX_DEPTH = 6

export interface LogFile {
  path: string
  /** Changes whenever the file, or who may read it, does. */
  revision: string
  modifiedTimeMs: number
}

export interface Scan {
  logs: LogFile[]
  /** Links, and folders that could not be listed or whose logs are stale, each with the reason. */
  passedOver: { path: string; problem: string }[]
}

/** The newest log of each session folder. Synchronous, which is several times faster for thousands of small calls. */
export function scan(root: string): Scan {
  const found: Scan = { logs: [], passedOver: [] }

  function take(folder: string, entries: Dirent[], depth: number): void {
    const stale = entries.some(({ name }) => name === '.segments') && whyStale(folder)
    if (stale) return void found.passedOver.push({ path: folder, problem: stale })
    const log = newestLogName(entries.map(({ name }) => name))
    for (const entry of entries) {
      if (log && entry.name !== log) continue
      const path = folder + sep + entry.name
      if (entry.isSymbolicLink()) found.passedOver.push({ path, problem: 'It is a link, and links are not followed.' })
      else if (log) {
        const { ino, size, mtimeMs, ctimeMs } = lstatSync(path)
        found.logs.push({ path, revision: `${ino} ${size} ${mtimeMs} ${ctimeMs}`, modifiedTimeMs: mtimeMs })
      } else if (entry.isDirectory() && depth < MAX_DEPTH) visit(path, depth + 1)
    }
  }

  function visit(folder: string, depth: number): void {
    try {
      take(folder, readdirSync(folder, { withFileTypes: true }), depth)
    } catch (error) {
      if (systemCodeOf(error) !== 'ENOENT') found.passedOver.push({ path: folder, problem: messageOf(error) })
    }
  }

  visit(root, 0)
  return found
}
