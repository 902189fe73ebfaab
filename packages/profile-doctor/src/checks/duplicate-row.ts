import { about, at, type Row } from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'

const layerOf = (row: Row): string => (row.bundle ? `the bundle ${row.bundle.name} (${at(row)})` : at(row))

export const duplicateRow: Check = {
  kind: 'duplicate-row',
  *find({ composition: { rows, rules, host } }) {
    const lastWins = rules.requiredRows !== undefined
    for (const row of rows) {
      const first = rows.find(({ id, parent }) => id !== undefined && id === row.id && parent?.id === row.parent?.id)
      if (!first || first === row) continue
      yield {
        ...about(row),
        message: `The row id "${row.id}" is inserted twice: by ${layerOf(first)} and by ${layerOf(row)}.${lastWins ? ' Only the later one runs.' : ''}`,
        stopsBoot: host.size ? !lastWins : undefined,
        fix:
          first.name === row.name
            ? `Delete one; disabling is not enough. To configure the row, write "- id: ${row.id}" outside any insert.`
            : 'Give one of them another id; disabling is not enough.',
      }
    }
  },
}
