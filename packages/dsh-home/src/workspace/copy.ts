import { constants, type Stats } from 'node:fs'
import { copyFile, lstat, mkdir, readdir, readFile, readlink, realpath, utimes } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { DebuggerError, systemCodeOf } from '@dsh-debugger/protocol'
import { link } from '../link.ts'

export interface CopyLimits {
  maxMegabytes: number
  maxFiles: number
  /** A folder to pass over, such as the one that holds the copies. */
  except?: string
  signal?: AbortSignal
}

export interface Entry {
  path: string
  stats: Stats
}

const FILES_AT_ONCE = 16

export function contains(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way)
}

/** Follows links as far as the path exists. */
export async function realPathOf(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await realPathOf(dirname(path)), basename(path)),
  )
}

/** Undefined for what has just been deleted, or may not be read. */
function unlessOutOfReach(error: unknown): undefined {
  if (['ENOENT', 'EACCES', 'EPERM'].includes(systemCodeOf(error) ?? '')) return undefined
  throw error
}

/** Measures before anything is written, so that a refusal is quick. A folder comes before what it holds. */
async function survey(root: string, limits: CopyLimits, leftOut: string[]): Promise<Entry[]> {
  const { maxMegabytes, maxFiles, signal } = limits
  const except = limits.except && (await realPathOf(limits.except))
  const entries: Entry[] = []
  const folders = [root]
  let bytes = 0
  for (const folder of folders) {
    const names = await readdir(folder).catch(unlessOutOfReach)
    if (!names) leftOut.push(folder)
    for (const path of names?.map((name) => join(folder, name)) ?? []) {
      signal?.throwIfAborted()
      const stats = path === except ? undefined : await lstat(path).catch(unlessOutOfReach)
      if (!stats) continue
      entries.push({ path, stats })
      if (stats.isDirectory()) folders.push(path)
      else bytes += stats.size
      const excess =
        bytes > maxMegabytes * 2 ** 20 ? `${maxMegabytes} MB` : entries.length > maxFiles && `${maxFiles} files`
      if (excess) throw new DebuggerError('workspace-too-large', `${root} holds more than ${excess}, too much to copy.`)
    }
  }
  return entries
}

/** Whether this is the `.git` file of a worktree, through which git would change the original's repository. */
async function pointsGitOutside(root: string, path: string): Promise<boolean> {
  const gitDir = basename(path) === '.git' ? /^gitdir: (.*)/.exec(await readFile(path, 'utf8'))?.[1] : undefined
  return gitDir !== undefined && (isAbsolute(gitDir) || !contains(root, resolve(dirname(path), gitDir)))
}

/** False where the entry is left out. */
async function copyEntry(root: string, { path, stats }: Entry, copy: string): Promise<boolean> {
  if (stats.isSymbolicLink()) {
    const target = await realPathOf(resolve(dirname(path), await readlink(path)))
    const isInside = contains(root, target)
    if (!isInside && contains(target, root)) return false
    return link(isInside ? relative(dirname(path), target) || '.' : target, copy, path)
  }
  if (!stats.isFile() || (await pointsGitOutside(root, path))) return false
  await copyFile(path, copy, constants.COPYFILE_FICLONE)
  await utimes(copy, stats.atime, stats.mtime)
  return true
}

/**
 * Copies a folder so that no link in the copy leads back to it. Resolves to what was left out: links to a folder above
 * it, a worktree's `.git`, sockets and the like, and what may not be read.
 */
export async function copyWorkspace(source: string, target: string, limits: CopyLimits): Promise<string[]> {
  const root = await realpath(source).catch(() => {
    throw new DebuggerError('unavailable', `The session's workspace, ${source}, is gone. Create that folder first.`)
  })
  const leftOut: string[] = []
  const entries = await survey(root, limits, leftOut)
  leftOut.push(...(await copyEntries(root, entries, target, limits.signal)))
  return leftOut.map((path) => relative(root, path)).toSorted()
}

/** Resolves to the paths that it left out. `onError` throws where a failure should end the copy. */
export async function copyEntries(
  root: string,
  entries: Entry[],
  target: string,
  signal?: AbortSignal,
  onError: (error: unknown) => undefined = unlessOutOfReach,
): Promise<string[]> {
  const leftOut: string[] = []
  const copyOf = (path: string): string => join(target, relative(root, path))
  await mkdir(target, { recursive: true, mode: 0o700 })
  for (const { path, stats } of entries) if (stats.isDirectory()) await mkdir(copyOf(path), { recursive: true })

  const queue = entries.filter(({ stats }) => !stats.isDirectory())
  async function work(): Promise<void> {
    for (let entry = queue.pop(); entry; entry = queue.pop()) {
      signal?.throwIfAborted()
      if (!(await copyEntry(root, entry, copyOf(entry.path)).catch(onError))) leftOut.push(entry.path)
    }
  }
  // Every worker has stopped before a failure is reported, so that the caller can delete the copy.
  const outcomes = await Promise.allSettled(Array.from({ length: FILES_AT_ONCE }, work))
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason
  return leftOut
}
