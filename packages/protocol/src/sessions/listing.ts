import * as v from 'valibot'
import type { Block, Cell } from '../blocks.ts'
import { flag, integer } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { Page, presentPage } from '../page.ts'

const unknownOrText = v.nullable(v.string())

export const SEARCHED_FIELDS = ['title', 'prompts', 'errors', 'tools', 'workspace', 'id'] as const
export type SearchedField = (typeof SEARCHED_FIELDS)[number]

/** What a session's log says of it. Texts are cut short. */
export const SessionFacts = v.object({
  sessionId: v.string(),
  cwd: unknownOrText,
  title: unknownOrText,
  firstUserPrompt: unknownOrText,
  kind: v.picklist(['session', 'subagent', 'fork']),
  parentSession: unknownOrText,
  stepCount: v.number(),
  turnCount: v.number(),
  /** The last failed turn, request or call. The run may have recovered from it. */
  lastError: v.nullable(v.object({ seq: v.number(), code: unknownOrText, message: v.string() })),
  /** Part of the log was left out; `show` says which. */
  incomplete: v.boolean(),
})
export type SessionFacts = v.InferOutput<typeof SessionFacts>

export const ListedSession = v.object({
  ...SessionFacts.entries,
  path: v.string(),
  relativePath: v.string(),
  /** The project folder under the sessions root. */
  workspace: v.string(),
  modifiedAt: v.string(),
  modifiedTimeMs: v.number(),
  /** Where the query matched. Empty with no query. */
  matches: v.array(v.object({ field: v.picklist(SEARCHED_FIELDS), excerpt: v.string() })),
})
export type ListedSession = v.InferOutput<typeof ListedSession>

export const SessionList = v.object({
  sessions: v.array(ListedSession),
  /** Logs found, the skipped ones included. */
  scanned: v.number(),
  skipped: v.number(),
  /** Logs that were new or changed, and so were read for this answer. */
  indexed: v.number(),
  query: v.string(),
  root: v.string(),
  /** Whether the sessions root exists. */
  available: v.boolean(),
  page: Page,
  warnings: v.array(v.string()),
})
export type SessionList = v.InferOutput<typeof SessionList>

function localTime(ms: number): string {
  const shifted = new Date(ms - new Date(ms).getTimezoneOffset() * 60_000)
  return shifted.toISOString().slice(0, 16).replace('T', ' ')
}

/** Not a table, which would cut the id that the next command needs. */
function presentSession(session: ListedSession): Block {
  const { kind, stepCount, cwd, lastError } = session
  const about = [localTime(session.modifiedTimeMs), `${stepCount} ${stepCount === 1 ? 'step' : 'steps'}`, cwd]
  const facts: [string, Cell][] = [
    [kind.padEnd(9), session.sessionId],
    ['', { text: about.filter(Boolean).join(' · '), tone: 'muted' }],
    ...session.matches
      .filter(({ field }) => field === 'prompts' || field === 'errors' || field === 'tools')
      .map(({ field, excerpt }): [string, Cell] => [field, excerpt]),
  ]
  if (lastError && !session.matches.length) {
    facts.push(['error', { text: [lastError.code, lastError.message].filter(Boolean).join(': '), tone: 'warn' }])
  }
  return { kind: 'facts', title: session.title ?? session.firstUserPrompt ?? '(no prompt yet)', facts }
}

function presentList({ sessions, scanned, skipped, root, page, warnings }: SessionList): Block[] {
  const readable = scanned - skipped
  const unmatched = page.total ? `There are only ${page.total}.` : `No session matches, of ${readable} searched.`
  const empty: Block = { kind: 'note', text: readable ? unmatched : `There is no saved session under ${root}.` }
  return [
    ...(sessions.length ? sessions.map(presentSession) : [empty]),
    ...presentPage(page),
    ...warnings.map((text): Block => ({ kind: 'note', tone: 'warn', text })),
  ]
}

export const listSessions = defineOperation({
  name: 'session_list',
  command: 'sessions [query]',
  summary: 'Saved sessions, newest first, or those that best match a query.',
  authority: 'content',
  needs: 'files',
  input: v.strictObject({
    query: v.optional(v.pipe(v.string(), v.maxLength(1000), v.description('Words of a prompt, call, error or path'))),
    offset: v.optional(integer('Sessions to skip', 0), 0),
    limit: v.optional(integer('Most sessions to return', 1, 1000), 20),
    rebuild: flag('Read every log again'),
  }),
  output: SessionList,
  present: presentList,
})
