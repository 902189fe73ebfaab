/** Node only. */
import { randomUUID } from 'node:crypto'
import { chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'

/** The error of a write to an open file, as on a full disk, does not say which file. */
function namingFile(error: unknown, path: string): unknown {
  if (error instanceof Error && !('path' in error)) error.message += ` '${path}'`
  return error
}

/** A reader sees the old file or the new one, whole. A link is followed, and without `mode` the file keeps its own. */
export async function writeAtomically(path: string, content: string | Uint8Array, mode?: number): Promise<void> {
  const existing = await stat(path).catch(() => undefined)
  // A device or a pipe, such as /dev/null, must not be replaced.
  if (existing && !existing.isFile()) return writeFile(path, content)
  const target = existing ? await realpath(path) : path
  const draft = `${target}.${randomUUID()}.tmp`
  const wanted = mode ?? existing?.mode
  try {
    await writeFile(draft, content, { mode: wanted, flag: 'wx', flush: true })
    if (wanted !== undefined) await chmod(draft, wanted)
    await rename(draft, target)
  } catch (error) {
    throw namingFile(error, path)
  } finally {
    await rm(draft, { force: true })
  }
}
