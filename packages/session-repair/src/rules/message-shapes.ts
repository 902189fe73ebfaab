import {
  blocksIn,
  isMessage,
  isRecord,
  messageIn,
  pluginBehind,
  pluginSource,
  recordOf,
  resultIn,
  resultMessage,
  roleOf,
  sourceIn,
  systemSource,
  textBlock,
  textOf,
  wrongInMessage,
  wrongSource,
  type Json,
  type Row,
} from '@dsh-debugger/session-log/loading'
import { isStrict, type Log, type Rule } from '../log.ts'

function asBlocks(content: unknown): Json[] {
  if (content === undefined || content === null) return []
  return [content].flat().map((part) => (isRecord(part) ? part : textBlock(textOf(part) || JSON.stringify(part))))
}

function mendResult(log: Log, row: Row): void {
  const message = messageIn(row)
  const result = resultIn(log, row)
  const callId = textOf(sourceIn(row).callId) || textOf(result.toolCallId) || `repaired-call-${row.id}`
  const content = blocksIn(row).flatMap((block) =>
    block.type === 'tool-result' || 'toolCallId' in block ? asBlocks(block.content) : [block],
  )
  const flag = typeof result.isError === 'boolean' && { isError: result.isError }
  Object.assign(message, resultMessage(log.version, message.id, callId, { content, ...flag }))
}

function soundSource(log: Log, row: Row, route: Json): Json {
  const source = sourceIn(row)
  if (row.type === 'system/message') return systemSource(log)
  if (row.type === 'assistant/message') {
    const named = (key: string): string => textOf(source[key]) || textOf(route[key]) || 'unknown'
    return { ...source, kind: 'model', provider: named('provider'), model: named('model') }
  }
  const isPrompt = messageIn(row).source === 'user' || 'rpcId' in source
  return isPrompt ? { ...source, kind: 'user' } : pluginSource(log, pluginBehind(row) ?? 'unknown')
}

/** Gives each message the id, role, content and source that DSH asks of it. */
export const messageShapes: Rule = {
  id: 'bad-message',
  *apply(log) {
    let route: Json = {}
    for (const row of isStrict(log) ? log.rows : []) {
      if (row.type === 'request/header') route = recordOf(recordOf(row.data.header).config)
      const wrong = isMessage(row) && wrongInMessage(log, row)
      if (!wrong) continue
      const plugin = pluginBehind(row)
      if (typeof row.record.data === 'string')
        row.data[row.type === 'user/message' ? 'content' : 'message'] = row.record.data
      row.record.data = row.data
      if (row.type !== 'user/message' && !isRecord(row.data.message)) row.data.message = { content: row.data.message }
      const message = messageIn(row)
      message.id = textOf(message.id) || `repaired-message-${row.id}`
      message.role = roleOf(log, row)
      message.content = asBlocks(message.content)
      if (wrongSource(log, row)) {
        if (row.type === 'tool/result') mendResult(log, row)
        else message.source = soundSource(log, row, route)
      }
      yield {
        kind: 'bad-message',
        at: row,
        blocks: 'opening',
        plugin,
        message: wrong,
        fix: 'Correct that, and keep its text.',
      }
    }
  },
}
