import {
  answeredId,
  blocksIn,
  callsIn,
  isAppended,
  isChunk,
  isStandIn,
  listOf,
  messageIn,
  pluginBehind,
  pluginSource,
  resultIn,
  resultMessage,
  rewrite,
  textBlock,
  textOf,
  visibleRows,
  type Json,
  type Row,
} from '@dsh-debugger/session-log/loading'
import { addTo, isStrict, newRow, rearrange, type Fault, type Log, type Rule } from '../log.ts'

const BOUNDARIES = new Set(['step/end', 'turn/end', 'step/start', 'turn/start', 'session/end-seed'])
const NO_RESULT = 'No result of this tool call was recorded. It may or may not have run.'

/** One reply's calls. Their results belong before `end`; `intruder` is the first other message after the reply. */
interface Group {
  reply: Row
  end?: Row
  intruder?: Row
}

interface Call {
  group: Group
  block: Json
  started?: Row
  result?: Row
  /** DSH's stand-in, where the real result came after all. */
  superseded?: Row
  isLate?: boolean
  splitBy?: Row
}

function match(rows: Row[]): { calls: Call[]; orphans: Row[] } {
  const calls: Call[] = []
  const orphans: Row[] = []
  const byId = new Map<unknown, Call[]>()
  let group: Group | undefined
  for (const row of rows) {
    if (isChunk(row)) continue
    if (row.type === 'tool/call') {
      const call = byId.get(row.data.callId)?.find(({ started }) => !started)
      if (call) call.started = row
    } else if (group && BOUNDARIES.has(row.type)) group.end ??= row
    if (!isAppended(row)) continue
    if (row.type === 'tool/result') {
      const call = byId.get(answeredId(row))?.find(({ result }) => !result || isStandIn(result))
      if (call) {
        const { end, intruder } = call.group
        if (end || call.result)
          Object.assign(call, { superseded: call.result, isLate: end !== undefined, splitBy: intruder })
        call.result = row
        continue
      }
      orphans.push(row)
    } else if (row.type !== 'user/message' && !blocksIn(row).length) continue
    if (group) {
      group.end ??= row
      group.intruder ??= row
    }
    const blocks = callsIn(row)
    if (!blocks.length) continue
    group = { reply: row }
    // Some gateways use the same ids in every reply.
    for (const { id } of blocks) byId.delete(id)
    for (const block of blocks) {
      const call: Call = { group, block, started: undefined, result: undefined }
      calls.push(call)
      addTo(byId, block.id, call)
    }
  }
  return { calls, orphans }
}

function errorResult(log: Log, { group, block, started }: Call, beside: Row): Row {
  const { turn, step } = group.reply.data
  const id = `repaired-tool-result-${block.id}-${group.reply.id}`
  const message = resultMessage(log.version, id, block.id, { content: [textBlock(NO_RESULT)], isError: true })
  const error = { name: 'ToolOutcomeUnknownError', code: 'TOOL_OUTCOME_UNKNOWN' }
  const envelope = { surfaceOp: 'append', ...(started && { sourceEventSeqs: [started.id] }) }
  return newRow(log, beside, 'tool/result', { turn, step, message, error }, envelope)
}

function keepAsNote(log: Log, row: Row): void {
  const heading = textBlock(`The result of tool call ${answeredId(row)}, whose request is not in the log:`)
  const content = [heading, ...listOf(resultIn(log, row).content)]
  rewrite(row, 'user/message', {
    id: messageIn(row).id,
    role: 'user',
    content,
    source: pluginSource(log, 'dsh-debugger'),
  })
  delete row.record.sourceEventSeqs
}

/** A provider wants each call answered once, straight after the reply that made it. */
export const pairing: Rule = {
  id: 'unanswered-call',
  *apply(log) {
    const { calls, orphans } = match(log.rows)
    // Calls that are still open at the end are a crash tail, which DSH closes itself.
    const broken = calls.filter(
      ({ group, result, isLate, superseded }) => group.end && (!result || isLate || superseded),
    )
    if (!broken.length && !orphans.length) return
    const visible = visibleRows(log)
    const strict =
      isStrict(log) || [...orphans, ...broken.map(({ group }) => group.reply)].some((row) => visible.has(row))
    const blocks = (failsRequest: boolean): Fault['blocks'] => (failsRequest ? 'request' : 'opening')
    const before = new Map<Row, Row[]>()

    for (const call of broken) {
      const { group, block, started, result, superseded, splitBy } = call
      const failsRequest = visible.has(group.reply) && (!result || Boolean(splitBy ?? superseded))
      if (!group.end || !(failsRequest || isStrict(log))) continue
      const name = `${textOf(block.name)} call ${textOf(block.id)}`
      const fault = { at: started ?? group.reply, blocks: blocks(failsRequest) }
      if (started && started.id > group.end.id) addTo(before, group.end, started)
      addTo(before, group.end, result ?? errorResult(log, call, group.end))
      if (!result) {
        const fix = 'Add an error result, which says that the outcome is unknown.'
        yield { ...fault, kind: 'unanswered-call', message: `The ${name} has no result, and its step is over.`, fix }
        continue
      }
      if (superseded) superseded.dropped = true
      Object.assign(result.data, { turn: group.reply.data.turn, step: group.reply.data.step })
      const message = `${splitBy ? `A ${splitBy.type}` : 'The end of its step'} comes between the ${name} and its result.`
      const fix = `Move the result up to its call${superseded ? ", in place of DSH's stand-in" : ''}.`
      yield { ...fault, kind: 'split-call', plugin: splitBy && pluginBehind(splitBy), message, fix }
    }
    for (const row of strict ? orphans : []) {
      const message = `The result of call ${answeredId(row)} answers no open call.`
      keepAsNote(log, row)
      yield {
        kind: 'orphan-result',
        at: row,
        blocks: blocks(visible.has(row)),
        message,
        fix: 'Keep its content as a note to the model.',
      }
    }
    rearrange(log, before)
  },
}
