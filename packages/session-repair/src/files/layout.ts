/** Where DSH keeps a session: `ROOT/PROJECT/ID/session[.vN].jsonl[.zstd]`. */
import { basename, dirname, join, resolve } from 'node:path'
import { newestLogName } from '@dsh-debugger/session-log'
import { folderNameOf, namesIn } from '@dsh-debugger/session-log/raw'

export interface Where {
  home: string
  sessionsRoot: string
}

export const isCompressedName = (path: string): boolean => path.endsWith('.zstd')
export const plainName = (path: string): string => path.replace(/\.zstd$/, '')
export const twinOf = (path: string): string => (isCompressedName(path) ? plainName(path) : `${path}.zstd`)
export const formatInName = (path: string): number => Number(/\.v(\d+)\.jsonl/.exec(basename(path))?.[1] ?? 0)
const isLogLike = (name: string): boolean => /\.jsonl(?:\.zstd)?$/.test(name)
const isProjectName = (name: string): boolean => /^(?:--.*--|_no-cwd)$/.test(name)

export function projectNameOf(cwd: unknown): string {
  if (typeof cwd !== 'string') return '_no-cwd'
  const slug = folderNameOf(cwd.replace(/[/\\:]+/g, '-')).replace(/^-+/, '')
  return `--${(slug || 'root').slice(0, 251)}--`
}

export const idInFolderName = (name: string): string =>
  name.replace(/~([\dA-F]{4})/g, (_, unit: string) => String.fromCharCode(parseInt(unit, 16)))

/** Whether a file has the name and the folders that DSH gives a log, under whichever root. */
export const isLaidOut = (path: string): boolean =>
  newestLogName([basename(path)]) !== undefined && isProjectName(basename(resolve(path, '../..')))

/** The home that a file is in, which need not be ours. Undefined for a loose file. */
export function homeOf(path: string, ours: Where): (Where & { flat: boolean }) | undefined {
  const flat = isProjectName(basename(dirname(path))) && isLogLike(path)
  if (!flat && !newestLogName([basename(path)])) return undefined
  const project = flat ? dirname(path) : resolve(path, '../..')
  const sessionsRoot = dirname(project)
  if (sessionsRoot === ours.sessionsRoot) return { home: ours.home, sessionsRoot, flat }
  const isHome = basename(sessionsRoot) === 'sessions' && isProjectName(basename(project))
  return isHome ? { home: dirname(sessionsRoot), sessionsRoot, flat } : undefined
}

/** The newest log of each session, and each log that lies straight in a project folder. */
export async function logsUnder(sessionsRoot: string): Promise<string[]> {
  const logs: string[] = []
  for (const project of (await namesIn(sessionsRoot)).sort()) {
    const folder = join(sessionsRoot, project)
    const found = (await namesIn(folder)).sort().map(async (name) => {
      const log = newestLogName(await namesIn(join(folder, name)))
      return log ? [join(folder, name, log)] : isLogLike(name) ? [join(folder, name)] : []
    })
    for (const paths of await Promise.all(found)) logs.push(...paths)
  }
  return logs
}

/** A root holds one encoding. The setting is in a profile that may not boot, so the other sessions decide. */
export async function isCompressedRoot(sessionsRoot: string): Promise<boolean> {
  const logs = (await logsUnder(sessionsRoot)).filter((path) => !isProjectName(basename(dirname(path))))
  return logs.filter(isCompressedName).length * 2 >= logs.length
}
