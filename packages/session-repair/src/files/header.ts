import { readFile } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { newestLogIn } from '@dsh-debugger/session-log'
import { isCount, readRows, type Json, type Row } from '@dsh-debugger/session-log/loading'
import { namesIn } from '@dsh-debugger/session-log/raw'
import { formatInName, idInFolderName, projectNameOf } from './layout.ts'

const MOST_TRIED = 50
/** As it stands in JSON. */
const WINDOWS_PATH = /\b[A-Za-z]:(?:(?:\\\\)+[^\\"`:*?<>|]*[^\s"'`\\.,;:])+/g

/** A project's folder name loses parts of the path, so it can only confirm a path found elsewhere. */
async function* possibleFolders(project: string, rows: Row[]): AsyncGenerator<unknown> {
  yield undefined
  for (const session of (await namesIn(project)).slice(0, MOST_TRIED)) {
    const path = await newestLogIn(join(project, session))
    const bytes = path && (await readFile(path).catch(() => undefined))
    if (path && bytes) yield readRows(bytes.subarray(0, 8192), path).header?.cwd
  }
  for (const { data } of rows.slice(0, MOST_TRIED)) {
    for (const [path] of JSON.stringify(data).matchAll(/\/[^\s"'`\\]*[^\s"'`\\.,;:/]/g)) yield path
    for (const [path] of JSON.stringify(data).matchAll(WINDOWS_PATH)) yield path.replace(/\\+/g, '\\')
  }
}

/** A header for a log in a home that has lost its own. */
export async function rebuildHeader(path: string, rows: Row[]): Promise<Json | undefined> {
  if (!rows.length) return undefined
  const project = resolve(path, '../..')
  const version = formatInName(path)
  const id = idInFolderName(basename(dirname(path)))
  const createdAt = rows.map(({ record }) => record.time).find(isCount) ?? 0
  const seeding = version >= 2 && {
    isSeeded: rows.some(({ type, data }) => type === 'session/end-seed' && data.inherited),
  }
  for await (const cwd of possibleFolders(project, rows)) {
    if (projectNameOf(cwd) === basename(project))
      return { type: 'session', version, id, createdAt, cwd, delegationDepth: 0, ...seeding }
  }
  return undefined
}
