import { isRecord, recordOf, textOf, type Json } from '../json.ts'
import type { Log, Row, Rule } from '../log.ts'
import {
  blocksIn,
  isMessage,
  messageIn,
  pluginBehind,
  pluginSource,
  resultIn,
  resultMessage,
  sourceIn,
  textBlock,
} from '../messages.ts'

function asBlocks(content: unknown): Json[] {
  if (content === undefined || content === null) return []
  return [content]
    .flat()
    .map((part) => (isRecord(part) && part.type ? part : textBlock(textOf(part) || JSON.stringify(part))))
}

const roleOf = (log: Log, { type }: Row): string =>
  type === 'tool/result' ? (log.version >= 4 ? 'tool' : 'user') : type.slice(0, type.indexOf('/'))

function mendResult(log: Log, row: Row): string | undefined {
  const message = messageIn(row)
  const source = sourceIn(row)
  const result = resultIn(log, row)
  const isWrapped = log.version >= 4 || (result.type === 'tool-result' && blocksIn(row).length === 1)
  const hasSource = source.kind === 'tool' && textOf(source.callId) !== ''
  if (hasSource && isWrapped && Array.isArray(result.content) && result.toolCallId === source.callId) return undefined
  const callId = textOf(source.callId) || textOf(result.toolCallId) || `repaired-call-${row.id}`
  const content = blocksIn(row).flatMap((block) => (block.type === 'tool-result' ? asBlocks(block.content) : [block]))
  Object.assign(message, resultMessage(log.version, message.id, callId, { content, isError: result.isError }))
  return hasSource ? 'no single result for its call' : 'no tool source'
}

function mendSource(log: Log, row: Row, route: Json): string | undefined {
  if (row.type === 'tool/result') return mendResult(log, row)
  const source = sourceIn(row)
  if (row.type === 'assistant/message') {
    if (source.kind === 'model' && textOf(source.provider) && textOf(source.model)) return undefined
    const named = (key: string): string => textOf(source[key]) || textOf(route[key]) || 'unknown'
    messageIn(row).source = { ...source, kind: 'model', provider: named('provider'), model: named('model') }
    return 'no model source'
  }
  if (textOf(source.kind) && !(log.version >= 4 && source.kind === 'plugin')) return undefined
  const isPrompt = messageIn(row).source === 'user' || 'rpcId' in source
  messageIn(row).source = isPrompt ? { ...source, kind: 'user' } : pluginSource(log, pluginBehind(row) ?? 'unknown')
  return 'an invalid source'
}

/** What DSH asks of every message as it loads a log. A plugin that injects one by hand often gets it wrong. */
export const messageShapes: Rule = {
  id: 'bad-message',
  *apply(log) {
    let route: Json = {}
    for (const row of log.rows) {
      if (row.type === 'request/header') route = recordOf(recordOf(row.data.header).config)
      if (!isMessage(row)) continue
      if (row.type !== 'user/message' && !isRecord(row.data.message)) row.data.message = { content: row.data.message }
      const message = messageIn(row)
      const wrong: string[] = []
      if (!textOf(message.id)) {
        wrong.push('no id')
        message.id = `repaired-message-${row.id}`
      }
      if (message.role !== roleOf(log, row)) {
        wrong.push(message.role === undefined ? 'no role' : `the role ${JSON.stringify(message.role)}`)
        message.role = roleOf(log, row)
      }
      if (!Array.isArray(message.content) || !message.content.every(isRecord)) {
        wrong.push('content that is not a list of blocks')
        message.content = asBlocks(message.content)
      }
      const plugin = pluginBehind(row)
      const wrongSource = mendSource(log, row, route)
      if (wrongSource) wrong.push(wrongSource)
      if (!wrong.length) continue
      const text = `A ${row.type}${plugin ? ` from ${plugin}` : ''} has ${wrong.join(', and ')}.`
      yield {
        kind: 'bad-message',
        at: row,
        blocks: 'opening',
        plugin,
        message: text,
        fix: 'Correct that, and keep its text.',
      }
    }
  },
}
