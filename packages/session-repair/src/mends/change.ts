import type { Objection, Row } from '@dsh-debugger/session-log/loading'
import type { Fault, Log } from '../log.ts'

/** What was done about an objection. */
export type Change = Pick<Fault, 'fix'> & Partial<Fault>

/** Answers the objections on one ground, in memory. */
export type Mend = (log: Log, objections: Objection[]) => Iterable<[Objection, Change]>

/** For objections that are each about one row, and have no bearing on each other. */
export const eachRow = (mend: (log: Log, row: Row, objection: Objection) => Change): Mend =>
  function* (log, objections) {
    for (const objection of objections)
      if (objection.row && !objection.row.dropped) yield [objection, mend(log, objection.row, objection)]
  }

export function leaveOut(row: Row): Change {
  row.dropped = true
  const what = row.type === 'tool/result' ? 'shortened copy of a result' : `${row.type} event`
  const lost =
    row.line === null ? undefined : `the ${what} on line ${row.line}, which is no message of the conversation.`
  return { fix: 'Leave it out.', lost }
}
