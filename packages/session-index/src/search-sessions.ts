import { existsSync } from 'node:fs'
import { join, relative, resolve, sep } from 'node:path'
import { DebuggerError, paginate, type Progress } from '@dsh-debugger/protocol'
import type { ListedSession, SessionList } from '@dsh-debugger/protocol/sessions'
import { withDatabase } from './database.ts'
import type { Digest } from './digest.ts'
import { parseQuery, type Query } from './query.ts'
import { scan, type LogFile } from './scan.ts'
import { Store } from './store.ts'

const LOGS_PER_WRITE = 50
const MAX_NAMED_PROBLEMS = 5

export interface SearchOptions {
  /** The DSH home, under which the index is kept. */
  home: string
  /** @defaultValue The home's `sessions` folder. */
  sessionsRoot?: string
  query?: string
  offset?: number
  limit?: number
  rebuild?: boolean
  signal?: AbortSignal
  progress?(update: Progress): void
}

/** Reads what is new or changed, and returns how many logs that was. What an interrupted run has read is kept. */
async function refresh(store: Store, logs: LogFile[], { signal, progress }: SearchOptions): Promise<number> {
  const known = store.known()
  const changed = logs.filter(({ path, revision }) => known.get(path)?.revision !== revision)
  for (const { path } of logs) known.delete(path)
  store.update([...known.keys()], [])

  if (!changed.length) return 0

  // Most searches read no log, and need not load what does.
  const { digest } = await import('./digest.ts')
  const read: [LogFile, Digest][] = []
  for (const [done, log] of changed.entries()) {
    if (signal?.aborted) break
    progress?.({ message: 'Indexing sessions', done, total: changed.length })
    read.push([log, await digest(log.path)])
    if (read.length === LOGS_PER_WRITE) store.update([], read.splice(0))
  }
  store.update([], read)
  if (signal?.aborted)
    throw new DebuggerError('interrupted', 'Indexing was stopped. The next search goes on from here.')
  return changed.length
}

function rank(store: Store, logs: LogFile[], query: Query): LogFile[] {
  const newestFirst = logs.toSorted((a, b) => b.modifiedTimeMs - a.modifiedTimeMs || (a.path < b.path ? -1 : 1))
  if (!query.words.length) return newestFirst
  const scores = store.scores(query)
  return newestFirst
    .flatMap((log) => {
      const score = scores.get(log.path)
      return score ? { log, ...score } : []
    })
    .sort((a, b) => b.coverage - a.coverage || b.hasPhrase - a.hasPhrase || b.fields - a.fields)
    .map(({ log }) => log)
}

function describe(store: Store, root: string, { path, modifiedTimeMs }: LogFile, query: Query): ListedSession[] {
  const details = store.details(path, query)
  if (!details) return []
  const relativePath = relative(root, path)
  const [workspace = ''] = relativePath.split(sep).slice(0, -1)
  const modifiedAt = new Date(modifiedTimeMs).toISOString()
  return [{ ...details, path, relativePath, workspace, modifiedAt, modifiedTimeMs }]
}

function warningsOf(root: string, problems: { path: string; problem: string }[]): string[] {
  const warnings = problems
    .slice(0, MAX_NAMED_PROBLEMS)
    .map(({ path, problem }) => `${relative(root, path) || root} is skipped. ${problem}`)
  if (problems.length > MAX_NAMED_PROBLEMS) warnings.push(`${problems.length - MAX_NAMED_PROBLEMS} more are skipped.`)
  return warnings
}

/** Lists the saved sessions under a root, best match first, from an index that it first brings up to date. */
export async function searchSessions(options: SearchOptions): Promise<SessionList> {
  const { home, sessionsRoot = join(home, 'sessions'), offset = 0, limit = Infinity, rebuild = false } = options
  if (!sessionsRoot)
    throw new DebuggerError('not-allowed', 'Saved sessions are out of reach: dshSessionsRoot is empty.')
  const root = resolve(sessionsRoot)
  const query = parseQuery(options.query ?? '')
  const { logs, passedOver } = scan(root)
  const available = existsSync(root)
  const file = join(home, 'dsh-debugger', 'session-index.sqlite')
  const notes: string[] = []

  async function answer(store: Store): Promise<SessionList> {
    const indexed = await refresh(store, logs, options)
    const known = store.known()
    const problems = [...passedOver]
    const readable = logs.filter(({ path }) => {
      const problem = known.get(path)?.problem
      if (problem !== undefined) problems.push({ path, problem })
      return problem === undefined
    })
    const { items, page } = paginate(rank(store, readable, query), offset, limit)
    const sessions = items.flatMap((log) => describe(store, root, log, query))
    const counts = { scanned: logs.length + passedOver.length, skipped: problems.length, indexed }
    const warnings = warningsOf(root, problems)
    return { sessions, ...counts, query: options.query ?? '', root, available, page, warnings }
  }

  // A mistyped home must not be created.
  const list = await withDatabase(
    available || existsSync(file) ? file : undefined,
    (database) => answer(new Store(database, root, rebuild)),
    (note) => notes.push(note),
  )
  return { ...list, warnings: [...list.warnings, ...notes] }
}
