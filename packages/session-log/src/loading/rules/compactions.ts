import type { Json } from '../json.ts'
import { isAppended, sourceIn } from '../messages.ts'
import type { LoadRule } from '../objection.ts'
import type { Row } from '../rows.ts'

interface Compaction {
  start: Row
  summary?: Row
  /** A turn began or ended inside it, which is allowed only if its process then died. */
  isCrossed?: boolean
}

const isCheckpoint = ({ kind, plugin }: Json): boolean =>
  kind === 'compact-checkpoint' || (kind === 'plugin' && plugin === 'compact')

/** A compaction is a start, one summary, its checkpoint and an end, all in one turn or between two. */
export const compactions: LoadRule = ({ rows, relates, object }) => {
  if (!relates) return
  let turn: unknown = null
  let open: Compaction | undefined
  const isOwn = ({ compactionId, sourceCommandId }: Json): boolean =>
    open !== undefined &&
    open.start.data.compactionId === compactionId &&
    open.start.data.sourceCommandId === sourceCommandId
  const unfinished = ({ start }: Compaction): void => object('misfit', start, 'A compaction starts and never ends.')
  const stray = (row: Row): void =>
    object('misfit', row, `A ${row.type} event does not fit the compaction that is under way.`)

  for (const row of rows) {
    const { type, data } = row
    switch (type) {
      case 'turn/start':
      case 'turn/end':
        turn = type === 'turn/start' ? data.turn : null
        if (open) open.isCrossed = true
        break
      case 'session/end-seed':
        open = undefined
        break
      case 'compaction/start':
        if (open) unfinished(open)
        if (data.turn !== turn || typeof data.compactionId !== 'string' || !data.compactionId) stray(row)
        open = { start: row }
        break
      case 'compaction/summary':
        if (!open || !isOwn(data) || open.summary || open.isCrossed) stray(row)
        else open.summary = row
        break
      case 'compaction/end':
        if (!isOwn(data) || open?.isCrossed || data.turn !== turn || (data.error === undefined && !open?.summary))
          stray(row)
        open = undefined
        break
      case 'user/message':
        if (!isAppended(row) && isCheckpoint(sourceIn(row)) && !isOwn(sourceIn(row)))
          object('checkpoint', row, 'A summary of the history names a compaction that is not under way.')
    }
  }
  if (open?.isCrossed) unfinished(open)
}
