import { readFile, stat } from 'node:fs/promises'
import { posix } from 'node:path'
import { DebuggerError, isDebuggerError, messageOf, systemCodeOf } from '@dsh-debugger/protocol'
import { LIMITS, tooLarge } from './limits.ts'
import { newestLogName } from './locate.ts'
import { assertNotStale } from './sqlite-store.ts'

/** The bytes of a log. An export ZIP also brings the logs of the run's subagents. */
export interface LogSource {
  name: string
  bytes: Buffer
  enclosed?: LogSource[]
}

const ZIP_MAGIC = Buffer.from('PK\x03\x04', 'latin1')

async function readBytes(path: string): Promise<Buffer> {
  try {
    const file = await stat(path)
    if (!file.isFile()) throw new DebuggerError('run-unreadable', `${path} is not a regular file.`)
    if (file.size > LIMITS.file) throw tooLarge('file')
    return await readFile(path)
  } catch (error) {
    if (isDebuggerError(error)) throw error
    if (systemCodeOf(error) === 'ENOENT') throw new DebuggerError('run-not-found', `${path} does not exist.`)
    throw new DebuggerError('run-unreadable', `${path} cannot be read: ${messageOf(error)}`)
  }
}

async function unzipLogs(path: string, zip: Buffer): Promise<Record<string, Uint8Array>> {
  const { unzipSync } = await import('fflate')
  let total = 0
  try {
    return unzipSync(zip, {
      // fflate allocates the size that an entry declares, and writes no more than that.
      filter({ name, originalSize }) {
        if (!newestLogName([posix.basename(name)])) return false
        if ((total += originalSize) > LIMITS['decoded log']) throw tooLarge('decoded log')
        return true
      },
    })
  } catch (error) {
    if (isDebuggerError(error)) throw error
    throw new DebuggerError('run-unreadable', `${path} is a damaged ZIP file: ${messageOf(error)}.`)
  }
}

/** The content decides whether a file is an export ZIP, not its name. */
export async function openLog(path: string): Promise<LogSource> {
  await assertNotStale(path)
  const bytes = await readBytes(path)
  if (!bytes.subarray(0, 4).equals(ZIP_MAGIC)) return { name: path, bytes }

  const entries = await unzipLogs(path, bytes)
  const [root, ...enclosed] = [...Map.groupBy(Object.keys(entries), (name) => posix.dirname(name))]
    .sort(([a], [b]) => a.length - b.length)
    .flatMap(([folder, names]): LogSource[] => {
      const name = posix.join(folder, newestLogName(names.map((entry) => posix.basename(entry))) ?? '')
      const data = entries[name]
      return data ? [{ name: `${path}:${name}`, bytes: Buffer.from(data.buffer, data.byteOffset, data.length) }] : []
    })
  if (!root) throw new DebuggerError('run-unknown-format', `${path} is a ZIP file with no DSH session log in it.`)
  return { ...root, enclosed }
}
