import { isDeepStrictEqual } from 'node:util'
import {
  answeredId,
  boundKeys,
  callsIn,
  expandSeqs,
  isAppended,
  isMessage,
  pluginBehind,
  prunedData,
  recordOf,
  rewrite,
  spanOf,
  visibleRows,
  type Row,
} from '@dsh-debugger/session-log/loading'
import { addTo, rearrange, type Fault, type Log, type Rule } from '../log.ts'

const isResult = (row?: Row): boolean => row?.type === 'tool/result'

/** Where the last reply at or before `end` starts, if some of its results come after `end`. */
function cutReply(surface: Row[], end: number): number | undefined {
  let at = end
  while (isResult(surface[at])) at--
  const reply = surface[at]
  return reply && callsIn(reply).length > end - at ? at : undefined
}

/** The first stretch of the surface that a replacement cites. Anything else was never summarised, and must stay. */
function citedSpan(surface: Row[], isCovered: (row: Row) => boolean): [number, number] {
  const start = surface.findIndex((row) => row.line !== null && isCovered(row))
  const after = surface.findIndex((row, at) => at > start && !isCovered(row))
  return start < 0 ? [0, -1] : [start, (after < 0 ? surface.length : after) - 1]
}

/** A pruned result may differ from the one that it replaces in its content alone. */
function alignPrune(log: Log, row: Row, original: Row): boolean {
  const aligned = prunedData(log, original, row)
  if (log.isFixture || isDeepStrictEqual(aligned, row.data)) return false
  rewrite(row, row.type, aligned)
  return true
}

function setSpan(log: Log, row: Row, previous: Row | undefined, shadowed: Row[]): void {
  const ids = shadowed.map(({ id }) => id)
  const [start, end] = boundKeys(log.version)
  row.record.surfaceOp = ids.length ? { op: 'replace', [start]: ids[0], [end]: ids.at(-1) } : 'append'
  if (!ids.length) return
  row.record.sourceEventSeqs = [...new Set([...expandSeqs(row.record.sourceEventSeqs, row.id), ...ids])]
  if (previous?.type === 'compaction/summary' || previous?.type === 'compaction/prune') {
    Object.assign(previous.data, { shadowedRange: { start: ids[0], end: ids.at(-1) }, shadowedSeqs: ids })
  }
}

/** A summary must replace messages that are there, and whole calls with their results. */
export const replacements: Rule = {
  id: 'bad-replacement',
  *apply(log) {
    if (!log.rows.some((row) => isMessage(row) && !isAppended(row))) return
    const surface: Row[] = []
    const before = new Map<Row, Row[]>()
    const lastMessage = log.rows.findLast(isMessage)
    let visible: Set<Row> | undefined
    let waiting: Row[] = []
    for (const [at, row] of log.rows.entries()) {
      if (!isMessage(row) && !waiting.length) continue
      if (waiting.length && cutReply(surface, surface.length - 1) === undefined) {
        addTo(before, row, ...waiting)
        surface.push(...waiting)
        waiting = []
      }
      if (isAppended(row)) surface.push(row)
      if (isAppended(row) || !isMessage(row)) continue

      const cited = new Set(expandSeqs(row.record.sourceEventSeqs, row.id))
      const op = recordOf(row.record.surfaceOp)
      let [start, end] = spanOf(log, surface, row)
      const isThere = start >= 0 && end >= start && op.op === 'replace' && Object.keys(op).length === 3
      const loads = isThere && surface.slice(start, end + 1).every(({ id }) => cited.has(id))
      if (!loads && (cited.size || !isThere))
        [start, end] = citedSpan(surface, ({ id, line }) => line === null || cited.has(id))
      const fault: Fault = {
        kind: 'bad-replacement',
        at: row,
        blocks: 'opening',
        plugin: pluginBehind(row),
        message: `A ${row.type} does not match the messages that it replaces.`,
        fix: 'Have it replace those that it cites and that are there.',
      }
      let found = loads ? undefined : fault
      // The system prompt at the head may be replaced only by another, and only alone.
      if (start === 0 && end >= 0 && surface[0]?.type === 'system/message') {
        if (row.type !== 'system/message') [start, found] = [1, fault]
        else if (end > 0) [end, found] = [0, fault]
      }
      if (isResult(row)) {
        if (!loads)
          start = surface.findLastIndex(
            (node) => isResult(node) && (cited.has(node.id) || answeredId(node) === answeredId(row)),
          )
        const original = surface[start]
        if (!original || !isResult(original)) {
          row.dropped = true
          yield { ...fault, fix: 'Leave it out.', lost: `the shortened copy of a result, on line ${row.line}.` }
          continue
        }
        if (alignPrune(log, row, original) || end !== start) found = fault
        end = start
      } else if (end >= start && (isResult(surface[start]) || cutReply(surface, end) !== undefined)) {
        // A later summary may have hidden the damage.
        const next = surface[end + 1] ?? lastMessage
        visible ??= visibleRows(log)
        const isCut = isResult(surface[start]) || isResult(surface[end + 1]) || end === surface.length - 1
        if (isCut && (found || visible.has(row) || (next && visible.has(next)))) {
          while (start <= end && isResult(surface[start])) start++
          end = (cutReply(surface, end) ?? end + 1) - 1
          const message = 'A summary replaces a tool call without its result, or a result without its call.'
          found ??= {
            ...fault,
            kind: 'split-call',
            blocks: 'request',
            message,
            fix: 'Leave both out of what it replaces.',
          }
        }
      }
      if (found) {
        setSpan(log, row, log.rows[at - 1], surface.slice(start, Math.max(start, end + 1)))
        yield found
      }
      if (end >= start) surface.splice(start, end - start + 1, row)
      else waiting.push(row)
    }
    if (before.size || log.rows.some(({ dropped }) => dropped)) rearrange(log, before)
  },
}
