import { type Row } from '@dsh-debugger/session-log/loading'
import type { Rule } from '../log.ts'

export function isInSequence(rows: Row[]): boolean {
  let next = 0
  return rows.every(({ id, width }) => id === (next += width) - width)
}

/** A batch that was written twice. */
export const repeatedRows: Rule = {
  id: 'repeated-events',
  *apply({ rows }) {
    if (isInSequence(rows)) return
    const seen = new Set<string>()
    for (const [at, row] of rows.entries()) {
      const text = JSON.stringify(row.record)
      if (seen.has(text)) {
        row.dropped = true
        const message = 'Events from here on are exact copies of earlier ones.'
        if (!rows[at - 1]?.dropped)
          yield { kind: 'repeated-events', at: row, blocks: 'opening', message, fix: 'Drop the copies.' }
      }
      seen.add(text)
    }
  },
}
