import { isCount, isRecord, listOf, textOf, type Row } from '@dsh-debugger/session-log/loading'
import { addTo, isStrict, newRow, rearrange, type Rule } from '../log.ts'

const SPLICE = 'agent/inbox/spliced'

/** DSH replays the queue of waiting prompts when it resumes a session, and stops at a change that does not fit. */
export const inbox: Rule = {
  id: 'broken-inbox',
  *apply(log) {
    // The later releases replay the queue as they open a log, and would have objected.
    if (log.isFixture || !isStrict(log)) return
    const queues = new Map<string, unknown[]>([
      ['next-turn', []],
      ['next-step', []],
    ])
    const pending = new Set<unknown>()
    const before = new Map<Row, Row[]>()
    const hasLoss = log.faults.some(({ lost }) => lost)
    for (const row of log.rows) {
      if (row.inherited && !log.loader.format) continue
      const fault = { kind: 'broken-inbox', at: row, blocks: 'request' } as const
      if (hasLoss && row.type === 'user/message') {
        for (const [target, queue] of queues) {
          const start = queue.indexOf(row.data.id)
          if (start < 0) continue
          queue.splice(start, 1)
          pending.delete(row.data.id)
          addTo(before, row, newRow(log, row, SPLICE, { target, start, removedCount: 1, inserted: [] }))
          yield {
            ...fault,
            message: 'A prompt that was sent is still queued, and would run again.',
            fix: 'Take it off the queue.',
          }
        }
      }
      if (row.type !== SPLICE) continue
      const { data } = row
      const queue = queues.get(textOf(data.target))
      if (!queue) {
        row.dropped = true
        const lost = `the change to the queue of prompts on line ${row.line}.`
        yield { ...fault, message: 'A change to the queue of prompts names no queue.', fix: 'Leave it out.', lost }
        continue
      }
      const asked = data.removedCount ?? 0
      const start = Math.min(isCount(data.start) ? data.start : 0, queue.length)
      const removed = queue.splice(start, isCount(asked) ? asked : 0)
      const removedCount = removed.length
      for (const id of removed) pending.delete(id)
      const inserted = listOf(data.inserted)
        .filter(isRecord)
        .filter(({ id }) => pending.size < pending.add(id).size)
      queue.splice(start, 0, ...inserted.map(({ id }) => id))
      if (
        start === data.start &&
        removedCount === asked &&
        Array.isArray(data.inserted) &&
        inserted.length === data.inserted.length
      )
        continue
      Object.assign(data, { start, removedCount, inserted })
      if (!removedCount) delete data.removedCount
      yield {
        ...fault,
        message: 'A change to the queue of prompts does not fit the queue.',
        fix: 'Fit it to what is queued.',
      }
    }
    if (before.size || log.rows.some(({ dropped }) => dropped)) rearrange(log, before)
  },
}
