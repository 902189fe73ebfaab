import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises'
import { dirname, join, relative } from 'node:path'

/** A copied file keeps its time, so one that is newer than the copy's folder is the fork's own work. */
export async function retireCopy(copy: string, keepIn: string): Promise<void> {
  const { mtimeMs: copiedAt } = await stat(copy)
  for (const entry of await readdir(copy, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name)
    if (!entry.isFile() || (await stat(path)).mtimeMs <= copiedAt) continue
    const kept = join(keepIn, relative(copy, path))
    await mkdir(dirname(kept), { recursive: true, mode: 0o700 })
    await rename(path, kept)
  }
  await rm(copy, { recursive: true, force: true, maxRetries: 3 })
}
