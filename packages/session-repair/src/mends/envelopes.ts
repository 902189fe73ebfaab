import {
  ENVELOPE_KEYS,
  isCount,
  isForkMarker,
  isMessage,
  isPacked,
  isRecord,
  rowWithId,
  typesOfFormat,
} from '@dsh-debugger/session-log/loading'
import type { Log } from '../log.ts'
import { remapReferences } from '../references.ts'
import { eachRow, leaveOut, type Mend } from './change.ts'

export const header: Mend = function* ({ header: line, rows, version }, objections) {
  const values = new Map<string, unknown>([
    ['createdAt', rows.map(({ record }) => record.time).find(isCount) ?? 0],
    ['delegationDepth', Number(line.origin === 'subagent')],
    version >= 2
      ? ['isSeeded', rows.some(isForkMarker)]
      : ['seedLength', rows.reduce((sum, { inherited, width }) => sum + (inherited ? width : 0), 0)],
  ])
  for (const objection of objections) {
    const key = String(objection.path?.[0])
    if (values.has(key)) line[key] = values.get(key)
    else delete line[key]
    yield [objection, { fix: values.has(key) ? `Set ${key} to ${line[key]}.` : 'Remove it.' }]
  }
}

/** Plugins name their events after themselves. */
function likelyPlugin({ plugins }: Log, type: string): string {
  const prefix = type.replace(/^plugin:/, '').replace(/\/[^/]*$/, '')
  const bare = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '')
  return (bare(prefix).length > 2 && plugins.find((name) => bare(name).includes(bare(prefix)))) || prefix
}

const RETIRED = new Set(['request/header-delta', 'mode/set'])

export const unknownType: Mend = eachRow((log, row, { message }) => {
  const { type } = row
  if (RETIRED.has(type) && log.version < 3) return { ...leaveOut(row), kind: 'retired-event' }
  const isOwn = typesOfFormat(log.version).has(type)
  const doubt = isOwn
    ? ' A later DSH wrote it.'
    : log.loader.isNewer
      ? ' It may also come from a DSH newer than this debugger.'
      : ''
  const found = { plugin: isOwn ? undefined : likelyPlugin(log, type), message: message + doubt }
  // The mark would do for the host that wrote the log, and no migration out of its format honours it.
  if (isPacked(type) || (log.version < 3 && !isOwn)) return { ...leaveOut(row), ...found }
  row.record.ignorable = true
  return { ...found, fix: 'Keep the event, and mark it ignorable.' }
})

export const envelope: Mend = eachRow((log, row) => {
  const { record } = row
  for (const key in record) if (!ENVELOPE_KEYS.has(key)) delete record[key]
  if (record.ignorable !== true) delete record.ignorable
  const earlier = rowWithId(log.rows, row.id - 1)?.record
  record.time = [record.time, earlier?.time, earlier?.time0, log.header.createdAt, 0].find(Number.isSafeInteger)
  if (record.data === undefined) record.data = row.data
  if (!isMessage(row)) {
    delete record.surfaceOp
    delete record.sourceEventSeqs
  } else if (!isRecord(record.surfaceOp)) record.surfaceOp = 'append'
  return { fix: 'Correct its envelope.' }
})

export const citation: Mend = eachRow(({ version }, row) => {
  remapReferences(row, row.id, (id) => (id < row.id ? id : undefined))
  if (version >= 2 && row.type === 'assistant/message') delete row.record.sourceEventSeqs
  return { fix: row.record.sourceEventSeqs ? 'Keep those that name earlier events.' : 'Remove them.' }
})
