import { isStandIn, recordOf, type Row } from '@dsh-debugger/session-log/loading'
import type { Rule } from '../log.ts'
import { isInSequence } from './repeated-rows.ts'

const endsInterrupted = ({ type, data }: Row): boolean =>
  type === 'turn/end' && recordOf(data.reason).kind === 'interrupted'

/** A second process took a running turn for a crashed one and closed it, and the first went on writing. */
export const crashClosers: Rule = {
  id: 'crash-closers',
  *apply({ rows }) {
    if (isInSequence(rows)) return
    const claims = new Map<number, number>()
    const claim = ({ id, width }: Row, by: number): void => {
      for (let seq = id; seq < id + width; seq++) claims.set(seq, (claims.get(seq) ?? 0) + by)
    }
    const isContested = (row: Row): boolean => !row.dropped && (claims.get(row.id) ?? 0) > 1
    for (const row of rows) if (!row.dropped) claim(row, 1)

    for (const [at, end] of rows.entries()) {
      if (!endsInterrupted(end) || end.dropped) continue
      const closers = [end]
      for (let back = 1, row = rows[at - 1]; row?.id === end.id - back; row = rows[at - ++back]) {
        if (!isStandIn(row) && !(back === 1 && row.type === 'step/end')) break
        closers.unshift(row)
      }
      // What comes before the first contested one was written by the live process.
      const first = closers.findIndex(isContested)
      if (first < 0) continue
      const dropped = closers.slice(first)
      const marker = rows[at + 1]
      if (marker?.type === 'session/end-seed' && marker.id === end.id + 1 && !marker.data.inherited)
        dropped.push(marker)
      for (const row of dropped) {
        row.dropped = true
        claim(row, -1)
      }
      yield {
        kind: 'crash-closers',
        at: dropped[0],
        blocks: 'opening',
        message: `Turn ${end.data.turn} was closed as crashed while another process was still writing it.`,
        fix: `Drop only the closers: ${dropped.map(({ type }) => type).join(', ')}.`,
      }
    }
  },
}
