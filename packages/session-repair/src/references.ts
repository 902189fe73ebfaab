import { isCount, isRecord, listOf } from './json.ts'
import type { Row } from './log.ts'

/** No row has it. */
const GONE = -1

/** The numbers in a list of seqs and inclusive ranges. What is neither, or a range longer than `most`, is left out. */
export function expandSeqs(list: unknown, most: number): number[] {
  const seqs: number[] = []
  for (const entry of listOf(list)) {
    const [from, to] = listOf(entry)
    if (isCount(entry)) seqs.push(entry)
    else if (isCount(from) && isCount(to) && seqs.length + to - from <= most) {
      for (let seq = from; seq <= to; seq++) seqs.push(seq)
    }
  }
  return seqs
}

export const boundKeys = (version: number): [string, string] =>
  version >= 3 ? ['startSeq', 'endSeq'] : ['start', 'end']

/** Points each reference of a row at the new number of its event, and removes those to events that are gone. */
export function remapReferences(row: Row, most: number, find: (id: number) => number | undefined): void {
  const { record, data, type } = row
  const one = (id: unknown): number | undefined => (isCount(id) ? find(id) : undefined)
  const all = (list: unknown): number[] => [...new Set(expandSeqs(list, most).flatMap((id) => find(id) ?? []))]

  if (record.sourceEventSeqs !== undefined) {
    const sources = all(record.sourceEventSeqs)
    if (sources.length || type === 'assistant/message') record.sourceEventSeqs = sources
    else delete record.sourceEventSeqs
  }
  const { surfaceOp } = record
  if (isRecord(surfaceOp)) {
    for (const key of Object.keys(surfaceOp)) if (key !== 'op') surfaceOp[key] = one(surfaceOp[key]) ?? GONE
  }
  // A plugin's own event may use these names for something else.
  if (record.ignorable) return
  for (const key of ['shadowedSeqs', 'messageSeqs']) if (key in data) data[key] = all(data[key])
  for (const key of ['sourceEventSeq', 'headerSeq']) if (key in data) data[key] = one(data[key])
  if ('throughSeq' in data) data.throughSeq = one(data.throughSeq) ?? 0
  if (isRecord(data.shadowedRange)) {
    const shadowed = listOf(data.shadowedSeqs)
    const { start, end } = data.shadowedRange
    data.shadowedRange = { start: one(start) ?? shadowed[0] ?? 0, end: one(end) ?? shadowed.at(-1) ?? 0 }
  }
}
