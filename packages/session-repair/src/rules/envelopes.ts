import { isCount, isRecord, listOf, recordOf, textOf } from '../json.ts'
import { isPacked, type Row, type Rule } from '../log.ts'
import { isMessage } from '../messages.ts'

const KEYS = new Set(['type', 'seq', 'time', 'data', 'surfaceOp', 'sourceEventSeqs', 'ignorable'])

function isSoundPack({ type, record, data, width }: Row): boolean {
  const isCall = type === 'tool-call-chunks'
  const members = listOf(isCall ? data.args : data.texts)
  const gaps = listOf(data.dt)
  return (
    Object.keys(record).length === 4 &&
    Number.isSafeInteger(record.time0) &&
    Object.keys(data).length === (isCall ? 6 + Number(typeof data.name === 'string') : 5) &&
    (!isCall || typeof data.id === 'string') &&
    [data.turn, data.step, data.index].every(isCount) &&
    members.length === width &&
    members.every((member) => typeof member === 'string') &&
    gaps.length === width - 1 &&
    gaps.every(Number.isSafeInteger)
  )
}

function mend(row: Row, lastTime: unknown): string | undefined {
  const { record } = row
  let wrong: string | undefined
  const remove = (key: string): void => {
    wrong = `a member "${key}" that it may not have`
    delete record[key]
  }
  for (const key in record) if (!KEYS.has(key)) remove(key)
  if (record.ignorable !== undefined && record.ignorable !== true) remove('ignorable')
  if (!Number.isSafeInteger(record.time)) [wrong, record.time] = ['no time', lastTime]
  if (record.data === undefined || (isMessage(row) && !isRecord(record.data))) {
    wrong = 'no data'
    if (typeof record.data === 'string') row.data.content = record.data
    record.data = row.data
  }
  if (!isMessage(row)) {
    if (record.surfaceOp !== undefined) remove('surfaceOp')
    if (record.sourceEventSeqs !== undefined) remove('sourceEventSeqs')
  } else if (record.surfaceOp !== 'append' && !isRecord(record.surfaceOp)) {
    ;[wrong, record.surfaceOp] = ['no valid surfaceOp', 'append']
  }
  return wrong
}

function lacksModel({ type, data }: Row): boolean {
  if (type !== 'request/header') return false
  const { provider, model } = recordOf(recordOf(data.header).config)
  return !textOf(provider) || !textOf(model)
}

/** The members that every event has. */
export const envelopes: Rule = {
  id: 'bad-event',
  *apply(log) {
    if (log.unnumbered) return
    let lastTime = log.header.createdAt
    for (const row of log.rows) {
      const fault = { kind: 'bad-event', at: row, blocks: 'opening' } as const
      if (isPacked(row.type) ? !isSoundPack(row) : lacksModel(row)) {
        row.dropped = true
        const lost = `the malformed ${row.type} on line ${row.line}, which is not a message.`
        yield { ...fault, message: `A ${row.type} row is malformed.`, fix: 'Leave it out.', lost }
      } else if (!isPacked(row.type)) {
        const wrong = mend(row, lastTime)
        if (wrong) yield { ...fault, message: `A ${row.type} event has ${wrong}.`, fix: 'Correct its envelope.' }
        lastTime = row.record.time
      }
    }
  },
}
