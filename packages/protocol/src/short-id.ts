import { DebuggerError } from './errors.ts'

const SHORT_ID = /^(?:session-)?([0-9a-f]{4}[0-9a-f-]{0,31})$/
// Only random ids can be shortened: a missing `run-1` must not find `run-10`.
const RANDOM_ID = /^(?:session-)?([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/
const MOST_NAMED = 5

/** Whether `name` could be the start of a session's id. A whole UUID is not. */
export const isShortId = (name: string): boolean => SHORT_ID.test(name)

/** The one id that starts with `name`, with or without its `session-`. Throws if several do. */
export function expandShortId(name: string, ids: string[]): string | undefined {
  const start = SHORT_ID.exec(name)?.[1]
  if (!start) return undefined
  const found = [...new Set(ids)].filter((id) => RANDOM_ID.exec(id)?.[1]?.startsWith(start)).sort()
  if (found.length < 2) return found[0]
  const named = found.slice(0, MOST_NAMED).join(', ') + (found.length > MOST_NAMED ? ', …' : '')
  throw new DebuggerError('invalid-arguments', `${name} fits ${found.length} sessions: ${named}. Give more of the id.`)
}
