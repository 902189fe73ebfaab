import type { DatabaseSync } from 'node:sqlite'
import { SEARCHED_FIELDS, SessionFacts, type ListedSession } from '@dsh-debugger/protocol/sessions'
import * as v from 'valibot'
import type { Digest } from './digest.ts'
import { excerpt, foldCase, normalize, type Query } from './query.ts'
import type { LogFile } from './scan.ts'

/** Raise it when the tables, or what is read from a log, change. */
const VERSION = 1

// `folded` has a table of its own, so that a search reads nothing else.
const SCHEMA = `
  DROP TABLE IF EXISTS logs; DROP TABLE IF EXISTS folded; DROP TABLE IF EXISTS details;
  CREATE TABLE logs (id INTEGER PRIMARY KEY, root TEXT, path TEXT, revision TEXT, problem TEXT, UNIQUE (root, path));
  CREATE TABLE folded (log INTEGER PRIMARY KEY REFERENCES logs ON DELETE CASCADE, ${SEARCHED_FIELDS.join(', ')});
  CREATE TABLE details (log INTEGER PRIMARY KEY REFERENCES logs ON DELETE CASCADE, facts, texts);
  PRAGMA user_version = ${VERSION}`

const Json = v.pipe(v.string(), v.parseJson())
const Details = v.object({ facts: v.pipe(Json, SessionFacts), texts: v.pipe(Json, v.array(v.string())) })

export interface Score {
  /** How many of the query's words the session has. */
  coverage: number
  hasPhrase: number
  fields: number
}

/** The tables of the index, for the logs under one root. */
export class Store {
  readonly #database: DatabaseSync
  readonly #root: string

  constructor(database: DatabaseSync, root: string, rebuild: boolean) {
    this.#database = database
    this.#root = root
    const isStale = (): boolean => rebuild || database.prepare('PRAGMA user_version').get()?.user_version !== VERSION
    // Asked again under the lock, since another process may have just made the tables.
    if (isStale()) this.#transact(() => isStale() && database.exec(SCHEMA))
  }

  /** By path. `problem` is set for a log that cannot be read. */
  known(): Map<string, { revision: string; problem?: string }> {
    const rows = this.#database.prepare('SELECT path, revision, problem FROM logs WHERE root = ?').all(this.#root)
    return new Map(
      rows.map(({ path, revision, problem }) => [
        String(path),
        { revision: String(revision), problem: problem?.toString() },
      ]),
    )
  }

  update(removed: string[], read: [LogFile, Digest][]): void {
    if (!removed.length && !read.length) return
    const remove = this.#database.prepare('DELETE FROM logs WHERE root = ? AND path = ?')
    const addLog = this.#database.prepare('INSERT INTO logs VALUES (NULL, ?, ?, ?, ?)')
    const addFolded = this.#database.prepare(`INSERT INTO folded VALUES (?${', ?'.repeat(SEARCHED_FIELDS.length)})`)
    const addDetails = this.#database.prepare('INSERT INTO details VALUES (?, ?, ?)')
    this.#transact(() => {
      for (const path of [...removed, ...read.map(([log]) => log.path)]) remove.run(this.#root, path)
      for (const [{ path, revision }, digest] of read) {
        const id = addLog.run(this.#root, path, revision, 'problem' in digest ? digest.problem : null).lastInsertRowid
        if ('problem' in digest) continue
        const texts = SEARCHED_FIELDS.map((field) => normalize(digest.texts[field]))
        addFolded.run(id, ...texts.map(foldCase))
        addDetails.run(id, JSON.stringify(digest.facts), JSON.stringify(texts))
      }
    })
  }

  /** By path, the logs that have any of the words. A scan, since trigrams cannot find one or two characters. */
  scores({ phrase, words }: Query): Map<string, Score> {
    const any = (fields: readonly string[], names: string[]): string =>
      `(${fields.flatMap((field) => names.map((name) => `instr(folded.${field}, :${name}) > 0`)).join(' OR ')})`
    const bound = Object.fromEntries(words.map((word, at) => [`word${at}`, word]))
    const names = Object.keys(bound)
    const statement = this.#database.prepare(`
      SELECT path,
        ${names.map((name) => any(SEARCHED_FIELDS, [name])).join(' + ')} AS coverage,
        ${any(SEARCHED_FIELDS, ['phrase'])} AS hasPhrase,
        ${SEARCHED_FIELDS.map((field) => any([field], names)).join(' + ')} AS fields
      FROM logs JOIN folded ON log = logs.id WHERE root = :root AND ${any(SEARCHED_FIELDS, names)}`)
    return new Map(
      statement
        .all({ ...bound, phrase, root: this.#root })
        .map(({ path, coverage, hasPhrase, fields }) => [
          String(path),
          { coverage: Number(coverage), hasPhrase: Number(hasPhrase), fields: Number(fields) },
        ]),
    )
  }

  /** Undefined if another process has just removed the log. */
  details(path: string, query: Query): (SessionFacts & Pick<ListedSession, 'matches'>) | undefined {
    const row = this.#database
      .prepare('SELECT facts, texts FROM logs JOIN details ON log = id WHERE root = ? AND path = ?')
      .get(this.#root, path)
    if (!row) return undefined
    const { facts, texts } = v.parse(Details, row)
    const matches = SEARCHED_FIELDS.flatMap((field, at) => {
      const found = excerpt(texts[at] ?? '', query)
      return found ? { field, excerpt: found } : []
    })
    return { ...facts, matches }
  }

  /** A throw leaves the transaction open, and closing the database rolls it back. */
  #transact(work: () => void): void {
    this.#database.exec('BEGIN IMMEDIATE')
    work()
    this.#database.exec('COMMIT')
  }
}
