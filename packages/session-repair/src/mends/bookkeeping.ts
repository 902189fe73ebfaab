import {
  isMessage,
  pluginSource,
  recordOf,
  shadowedTokens,
  systemSource,
  titleSources,
  type Row,
} from '@dsh-debugger/session-log/loading'
import { newRow, type Log } from '../log.ts'
import { eachRow, type Mend } from './change.ts'

/** The provider was sent none of the session under its new id, so no receipt is true of it. */
export const foreignDelivery: Mend = function* (_, objections) {
  for (const { row } of objections) if (row) row.dropped = true
  for (const first of objections.slice(0, 1))
    yield [first, { fix: `Leave out the other session's receipts (${objections.length}).` }]
}

export const title: Mend = eachRow(({ rows }, row) => {
  const sources = recordOf(row.data.source).kind === 'user' ? [] : titleSources(rows, row)
  Object.assign(row.data, { messageSeqs: sources }, !sources.length && { source: { kind: 'user' } })
  return {
    fix: sources.length ? 'Keep the title, and cite only prompts.' : 'Keep the title, as one that the user gave.',
  }
})

export const checkpoint: Mend = eachRow((log, { data }) => {
  data.source = pluginSource(log, 'compaction')
  return { fix: 'Keep the summary, as a message of its own.' }
})

export const tokenCount: Mend = eachRow((log, row) => {
  row.data.shadowedTokenCount = shadowedTokens(log, row)
  return { fix: 'Count them again.' }
})

/** The first step of a log. One that has none is given one, at `row`. */
function firstStep(log: Log, row: Row): Row {
  const found = log.rows.find(({ type }) => type === 'step/start')
  if (found) return found
  const at = log.rows.indexOf(row)
  const bracket = log.rows.slice(0, at).findLast(({ type }) => type.startsWith('turn/'))
  const isInTurn = bracket?.type === 'turn/start'
  const turn = isInTurn ? bracket.data.turn : Number(bracket?.data.turn ?? 0) + 1
  const add = (type: string, more?: object): Row => newRow(log, row, type, { turn, ...more })
  const [start, end] = [add('step/start', { step: 1 }), add('step/end', { step: 1 })]
  const added = isInTurn
    ? [start, end]
    : [add('turn/start'), start, end, add('turn/end', { reason: { kind: 'completed' } })]
  log.rows.splice(at, 0, ...added)
  return start
}

/** The system prompt heads the history, and lies in a step. Before format 3 the migration puts it there. */
export const earlyMessage: Mend = eachRow((log, row) => {
  const start = firstStep(log, row)
  const at = log.rows.indexOf(start) + 1
  const head = log.rows.slice(0, at)
  const message = { id: `repaired-system-${row.id}`, role: 'system', content: [], source: systemSource(log) }
  const prompt =
    log.version >= 3 ? [newRow(log, start, 'system/message', { ...start.data, message }, { surfaceOp: 'append' })] : []
  const early = head.filter(isMessage)
  for (const moved of early) moved.inherited = start.inherited
  log.rows = [...head.filter((one) => !isMessage(one)), ...prompt, ...early, ...log.rows.slice(at)]
  return {
    fix: prompt.length
      ? 'Put an empty system prompt first, at the start of the first step.'
      : 'Have it follow the start of the first step.',
  }
})
