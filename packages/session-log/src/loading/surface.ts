import { recordOf } from './json.ts'
import { isAppended, isMessage } from './messages.ts'
import { boundKeys } from './references.ts'
import type { Row, StoredLog } from './rows.ts'

/** The positions of the first and last message that a row replaces; -1 for one that is not there. */
export function spanOf(log: StoredLog, surface: Row[], row: Row): [number, number] {
  const op = recordOf(row.record.surfaceOp)
  const position = (key: string): number => surface.findLastIndex(({ id }) => id === op[key])
  const [start, end] = boundKeys(log.version)
  return [position(start), position(end)]
}

/** The messages that the model is sent next. What a summary has replaced can no longer fail a request. */
export function visibleRows(log: StoredLog): Set<Row> {
  const surface: Row[] = []
  for (const row of log.rows) {
    if (!isMessage(row)) continue
    const [start, end] = isAppended(row) ? [-1, -1] : spanOf(log, surface, row)
    if (start < 0 || end < start) surface.push(row)
    else surface.splice(start, end - start + 1, row)
  }
  return new Set(surface)
}
