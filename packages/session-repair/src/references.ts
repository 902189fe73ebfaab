import {
  boundKeys,
  expandSeqs,
  isCount,
  isPacked,
  isRecord,
  listOf,
  messageIn,
  recordOf,
  textOf,
  type Row,
} from '@dsh-debugger/session-log/loading'
import type { Log } from './log.ts'

/** No row has it. */
const GONE = -1

/** Points each reference of a row at the new number of its event, and removes those to events that are gone. */
export function remapReferences(row: Row, most: number, find: (id: number) => number | undefined): void {
  const { record, data, type } = row
  const one = (id: unknown): number | undefined => (isCount(id) ? find(id) : undefined)
  const all = (list: unknown): number[] => [...new Set(expandSeqs(list, most).flatMap((id) => find(id) ?? []))]
  const remap = (key: string): void => {
    if (one(data[key]) === undefined) delete data[key]
    else data[key] = one(data[key])
  }

  if (record.sourceEventSeqs !== undefined) {
    const sources = all(record.sourceEventSeqs)
    if (sources.length || type === 'assistant/message') record.sourceEventSeqs = sources
    else delete record.sourceEventSeqs
  }
  const { surfaceOp } = record
  if (isRecord(surfaceOp)) {
    for (const key of Object.keys(surfaceOp)) if (key !== 'op') surfaceOp[key] = one(surfaceOp[key]) ?? GONE
  }
  if (type.startsWith('session/title')) data.messageSeqs = all(data.messageSeqs)
  else if (type === 'command/done') remap('sourceEventSeq')
  else if (type === 'developer/message') remap('headerSeq')
  else if (type === 'session-log-deepseek/delivery-accepted') data.throughSeq = one(data.throughSeq) ?? 0
  else if (type === 'image/offload')
    for (const target of listOf(data.targets).filter(isRecord)) target.seq = one(target.seq) ?? GONE
  else if (type === 'compaction/summary' || type === 'compaction/prune') {
    const shadowed = (data.shadowedSeqs = all(data.shadowedSeqs))
    const { start, end } = recordOf(data.shadowedRange)
    data.shadowedRange = { start: one(start) ?? shadowed[0] ?? 0, end: one(end) ?? shadowed.at(-1) ?? 0 }
  }
}

/** A fork's stand-in for a result has its own seq in its id, and a shortened copy of one has that of the original. */
function renameStandIn(row: Row, seq: unknown): void {
  const message = messageIn(row)
  if (textOf(message.id).startsWith('forked-tool-result-')) message.id = textOf(message.id).replace(/\d+$/, String(seq))
}

/** Takes out the rows that are dropped, and numbers the rest by their position. */
export function renumber(log: Log): void {
  const positions = new Map<unknown, number | undefined>()
  let next = 0
  let inherited = 0
  for (const row of log.rows) {
    const replaced = (): unknown => recordOf(row.record.surfaceOp)[boundKeys(log.version)[0]]
    if (row.dropped) {
      // What cited the shortened copy of a result now means the result.
      if (row.type === 'tool/result') positions.set(row.id, positions.get(replaced()))
      continue
    }
    remapReferences(row, log.lastId, (id) => positions.get(id))
    if (row.type === 'tool/result') renameStandIn(row, replaced() ?? next)
    const isPack = isPacked(row.type)
    if (log.isFixture) row.record[isPack ? 'time0' : 'time'] ??= 0
    for (let member = 0; member < row.width; member++) positions.set(row.id + member, next + member)
    row.record[isPack ? 'seq0' : 'seq'] = row.id = next
    next += row.width
    if (row.inherited) inherited = next
  }
  log.rows = log.rows.filter(({ dropped }) => !dropped)
  log.lastId = next
  if (log.version < 2 && log.header.seedLength !== undefined) log.header.seedLength = inherited
}
