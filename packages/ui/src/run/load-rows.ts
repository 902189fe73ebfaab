import type { Row } from '@dsh-debugger/protocol/sessions'
import type { Call } from '../environment.ts'

/** Small enough that the host, which passes each answer on, never pauses for long. */
const PAGE_SIZE = 500
/** A longer run is shown as far as it has come, and the next refresh goes on from there. */
const BUDGET_MS = 10_000
/** Rows that a crash left open stay so for ever, so only the latest are asked about. */
const MAX_OPEN_ROWS = 16

export interface Source {
  call: Call
  run: string
  signal: AbortSignal
}

export function isOpen(row: Row): boolean {
  if (row.kind === 'turn') return row.reason === undefined
  if (row.kind !== 'tool') return row.status === 'running'
  return row.status === 'pending' || Boolean(row.subagents?.some(({ rows }) => rows?.some(isOpen)))
}

/** `known`, then the rows that follow it. */
export async function appendRows({ call, run, signal }: Source, known: Row[]): Promise<Row[]> {
  const rows = [...known]
  const deadline = Date.now() + BUDGET_MS
  for (let more = true; more && Date.now() < deadline;) {
    const part = await call('session_show', { run, offset: rows.length, limit: PAGE_SIZE }, signal)
    rows.push(...part.rows)
    more = part.page.truncated
  }
  return rows
}

/** Asks again about the rows that have not ended. Returns the same array if none has changed. */
export async function refreshOpenRows({ call, run, signal }: Source, known: Row[], kind?: Row['kind']): Promise<Row[]> {
  const open = known.flatMap((row, offset) => (isOpen(row) && (kind ?? row.kind) === row.kind ? offset : []))
  let rows = known
  for (const offset of open.slice(-MAX_OPEN_ROWS)) {
    const [row] = (await call('session_show', { run, offset, limit: 1 }, signal)).rows
    if (row && JSON.stringify(row) !== JSON.stringify(rows[offset])) rows = rows.with(offset, row)
  }
  return rows
}
