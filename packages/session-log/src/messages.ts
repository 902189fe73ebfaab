/** Messages of every format, to the one shape. */
import * as v from 'valibot'
import type { Message, Section, ToolCall } from './events.ts'

const optionalString = v.optional(v.string())

const blockFields = {
  type: v.string(),
  text: optionalString,
  id: optionalString,
  name: optionalString,
  arguments: optionalString,
  toolName: optionalString,
}
const Block = v.object({
  ...blockFields,
  toolCallId: optionalString,
  isError: v.optional(v.boolean()),
  content: v.optional(v.array(v.object(blockFields))),
})
type Block = v.InferOutput<typeof Block>

const Source = v.object({
  kind: optionalString,
  plugin: optionalString,
  callId: optionalString,
  provider: optionalString,
  model: optionalString,
  reset: v.optional(v.boolean()),
  sections: v.optional(
    v.array(v.object({ name: v.string(), text: optionalString, contentIndex: v.optional(v.number()) })),
  ),
})

/** The oldest logs have these fields on the event's data, with no message around them. */
export const StoredMessage = v.object({
  content: v.array(Block),
  source: v.optional(Source),
  provenance: v.optional(Source),
  callId: optionalString,
  toolCallId: optionalString,
  isError: v.optional(v.boolean()),
})
export type StoredMessage = v.InferOutput<typeof StoredMessage>

/** Format 4 renamed these producers. */
const PRODUCERS = new Map([
  ['compact-checkpoint', 'compact'],
  ['compact-basic', 'dsh-compaction-basic'],
  ['ptc-mode', 'tools-code-mode'],
  ['tools-ptc', 'tools-code-mode'],
  ['system-prompt', '@deepseek-ai/dsh-system-prompt'],
  ['runtime-context', '@deepseek-ai/dsh-system-prompt'],
])

function producerOf({ source }: StoredMessage, fallback: string): string {
  const name = (source?.kind === 'plugin' ? source.plugin : source?.kind?.replace(/^plugin:/, '')) ?? fallback
  return PRODUCERS.get(name) ?? name
}

function readBlocks(message: Message, blocks: Block[]): Message {
  let toolCalls: ToolCall[] | undefined
  for (const { type, text = '', id = '', name = '', arguments: raw = '', toolName } of blocks) {
    if (type === 'text') message.text += text
    else if (type === 'reasoning') message.reasoning = (message.reasoning ?? '') + text
    else if (type === 'tool-call') (toolCalls ??= []).push({ callId: id, name, arguments: raw })
    else if (type === 'image' || type === 'file') message.attachments = (message.attachments ?? 0) + 1
    else if (toolName !== undefined) message.text += `${message.text && '\n'}${type}: ${toolName}`
  }
  if (toolCalls) message.toolCalls = toolCalls
  return message
}

export function toMessage(role: Exclude<Message['role'], 'tool'>, stored: StoredMessage): Message {
  const source = role === 'assistant' ? 'model' : producerOf(stored, role)
  const message = readBlocks({ role, source, text: '' }, stored.content)
  if (stored.content.length === 0 && role !== 'user') message.isEmpty = true
  const sections = stored.source?.sections
  if (sections) {
    message.sections = sections.map(({ name, text, contentIndex }): Section => ({
      name,
      text: text ?? stored.content[contentIndex ?? -1]?.text,
    }))
    if (role === 'system' && !stored.source?.reset) message.isPartial = true
  }
  return message
}

/** Up to format 3 the result is one block that wraps the content; from format 4 it is the message itself. */
export function toToolMessage(stored: StoredMessage): Message {
  const wrapper = stored.content[0]?.type === 'tool-result' ? stored.content[0] : undefined
  const callId = stored.source?.callId ?? stored.toolCallId ?? stored.callId ?? wrapper?.toolCallId ?? ''
  const isError = stored.isError ?? wrapper?.isError ?? false
  return readBlocks({ role: 'tool', source: 'tool', text: '', callId, isError }, wrapper?.content ?? stored.content)
}
