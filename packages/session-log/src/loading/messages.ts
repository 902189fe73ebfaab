/** Where each format keeps the parts of a message. */
import { isRecord, listOf, recordOf, textOf, type Json } from './json.ts'
import type { Row, StoredLog } from './rows.ts'

export const isMessage = ({ type }: Row): boolean =>
  type === 'user/message' ||
  type === 'assistant/message' ||
  type === 'tool/result' ||
  type === 'system/message' ||
  type === 'developer/message'
export const isAppended = (row: Row): boolean => row.record.surfaceOp === 'append'
export const messageIn = (row: Row): Json => (row.type === 'user/message' ? row.data : recordOf(row.data.message))
export const blocksIn = (row: Row): Json[] => listOf(messageIn(row).content).filter(isRecord)
export const sourceIn = (row: Row): Json => recordOf(messageIn(row).source)
export const answeredId = (row: Row): string => textOf(sourceIn(row).callId)
export const textBlock = (text: string): Json => ({ type: 'text', text })

/** Every message that an event holds: its own, or those that it queues or asks a title with. */
export function messagesIn(row: Row): unknown[] {
  if (isMessage(row)) return [messageIn(row)]
  if (row.type === 'agent/inbox/spliced') return listOf(row.data.inserted)
  return row.type === 'session/title-llm-request' ? listOf(row.data.messages) : []
}

export const roleOf = ({ version }: StoredLog, { type }: Row): string =>
  type === 'tool/result' ? (version >= 4 ? 'tool' : 'user') : type.slice(0, type.indexOf('/'))

export const systemSource = ({ version }: StoredLog): Json =>
  version >= 4 ? { kind: 'system-prompt' } : { kind: 'plugin', plugin: '@deepseek-ai/dsh-system-prompt' }

/** A text block that says all that another does. */
export function asTextBlock(block: unknown): Json {
  const { text, content } = recordOf(block)
  const parts = listOf(content).map((part) => textOf(recordOf(part).text))
  return textBlock(textOf(block) || textOf(text) || (parts.every(Boolean) && parts.join('\n')) || JSON.stringify(block))
}

export const callsIn = (row: Row): Json[] =>
  row.type === 'assistant/message' ? blocksIn(row).filter(({ type }) => type === 'tool-call') : []

/** The object that holds a result's `toolCallId`, `content` and `isError`. */
export const resultIn = (log: StoredLog, row: Row): Json =>
  log.version >= 4 ? messageIn(row) : (blocksIn(row)[0] ?? {})

/** One that DSH wrote in place of a result that it never saw. */
export const isStandIn = (row: Row): boolean =>
  row.type === 'tool/result' && textOf(messageIn(row).id).startsWith('interrupted-tool-result-')

export const pluginSource = (log: StoredLog, plugin: string): Json =>
  log.version >= 4 ? { kind: `plugin:${plugin}` } : { kind: 'plugin', plugin }

export function pluginBehind(row: Row): string | undefined {
  const { source } = messageIn(row)
  const { kind = source, plugin } = recordOf(source)
  const name = textOf(plugin) || textOf(kind).replace(/^plugin:/, '')
  return ['', 'user', 'model', 'tool', 'plugin'].includes(name) ? undefined : name
}

export function resultMessage(version: number, id: unknown, callId: unknown, result: Json): Json {
  const source = { kind: 'tool', callId }
  const body = { ...result, toolCallId: callId }
  if (version >= 4) return { id, role: 'tool', source, ...body }
  return { id, role: 'user', source, content: [{ type: 'tool-result', ...body }] }
}
