import {
  answeredId,
  callsIn,
  isAppended,
  resultIn,
  sourceIn,
  type Json,
  type Row,
} from '@dsh-debugger/session-log/loading'
import { addTo, newRow, rearrange } from '../log.ts'
import { eachRow, type Mend } from './change.ts'

const askedIn = (reply: Row | undefined, id: unknown): Json =>
  (reply && callsIn(reply).find((call) => call.id === id)) ?? {}

/** The reply is what the model is sent, so it is the one that counts. */
export const unmatchedCall: Mend = eachRow((_, { data }, { related }) => {
  const { name, arguments: args } = askedIn(related?.[0], data.callId)
  Object.assign(data, { name, arguments: args })
  return { fix: 'Give it the name and arguments that are in the reply.' }
})

export const unstartedCall: Mend = function* (log, objections) {
  const before = new Map<Row, Row[]>()
  for (const objection of objections) {
    const { row, related } = objection
    if (!row) continue
    const { id: callId, name, arguments: args } = askedIn(related?.[0], answeredId(row))
    const { turn, step } = row.data
    addTo(before, row, newRow(log, row, 'tool/call', { turn, step, callId, name, arguments: args }))
    yield [objection, { fix: 'Add that event, from the reply.' }]
  }
  rearrange(log, before)
}

/** Calls that share an id are taken to be started, and answered, in their order. */
export const repeatedCall: Mend = eachRow((log, reply) => {
  const from = log.rows.indexOf(reply) + 1
  const to = log.rows.findIndex(({ type }, at) => at >= from && type === 'step/end')
  const step = log.rows.slice(from, to < 0 ? undefined : to)
  for (const [id, blocks] of Map.groupBy(callsIn(reply), (block) => block.id)) {
    const starts = step.filter(({ type, data }) => type === 'tool/call' && data.callId === id)
    const results = step.filter((row) => row.type === 'tool/result' && isAppended(row) && answeredId(row) === id)
    for (const [at, block] of [...blocks.entries()].slice(1)) {
      const [start, result] = [starts[at], results[at]]
      block.id = `${id}-${reply.id}-${at}`
      if (start) start.data.callId = block.id
      if (result) sourceIn(result).callId = resultIn(log, result).toolCallId = block.id
    }
  }
  return { fix: 'Give each call, and its result, an id of its own.' }
})
