import { isPacked, isSoundPack } from '@dsh-debugger/session-log/loading'
import type { Rule } from '../log.ts'

/** A row of packed chunks stands for several events, so it must be sound before they can be counted. */
export const packs: Rule = {
  id: 'bad-event',
  *apply({ rows, isFixture }) {
    for (const row of isFixture ? [] : rows) {
      if (!isPacked(row.type) || isSoundPack(row)) continue
      row.dropped = true
      const lost = `the malformed ${row.type} on line ${row.line}, which is not a message.`
      yield {
        kind: 'bad-event',
        at: row,
        blocks: 'opening',
        message: `A ${row.type} row is malformed.`,
        fix: 'Leave it out.',
        lost,
      }
    }
  },
}
