/** Messages of every format, to the one shape. */
import * as v from 'valibot'
import type { Message, Part, Section, ToolCall } from './events.ts'
import { producerOf } from './producers.ts'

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

/** What an adapter keeps with a reply, to send it back as it came. Those of other adapters have other shapes. */
const MessagesState = v.object({
  response: v.object({ kind: v.literal('deepseek-messages') }),
  blocks: v.array(v.object({ type: v.string(), signature: optionalString })),
})

const Source = v.object({
  replayState: v.optional(v.unknown()),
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
  id: v.optional(v.unknown()),
  content: v.array(Block),
  source: v.optional(Source),
  provenance: v.optional(Source),
  callId: optionalString,
  toolCallId: optionalString,
  isError: v.optional(v.boolean()),
})
export type StoredMessage = v.InferOutput<typeof StoredMessage>

const USUAL_ORDER = ['reasoning', 'text', 'tool-call']

function isUsual({ type }: Block, at: number, blocks: Block[]): boolean {
  return USUAL_ORDER.indexOf(type) > USUAL_ORDER.indexOf(blocks[at - 1]?.type ?? '') || type === 'tool-call'
}

function toPart({ type, text = '', toolName: name = '' }: Block): Part | [] {
  if (type === 'text' || type === 'reasoning') return { type, text }
  if (type === 'tool-addition' || type === 'tool-removal') return { type, name }
  return type === 'tool-call' ? { type } : []
}

/** DSH's DeepSeek adapter keeps a state with each finished reply on the Messages wire, and none on the other. */
export function wireOf({ source }: StoredMessage): 'chat' | 'messages' | undefined {
  if (source?.replayState !== undefined) return v.is(MessagesState, source.replayState) ? 'messages' : undefined
  return source?.provider?.startsWith('deepseek') ? 'chat' : undefined
}

function readSignatures(message: Message, { source }: StoredMessage): void {
  const { provider, model, replayState } = source ?? {}
  if (message.reasoning === undefined || !v.is(MessagesState, replayState)) return
  const signatures = replayState.blocks.filter(({ type }) => type === 'reasoning').map((one) => one.signature ?? null)
  if (signatures.some((signature) => signature !== null)) message.signed = { provider, model, signatures }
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
  if (!blocks.every(isUsual)) message.parts = blocks.flatMap(toPart)
  return message
}

export function toMessage(role: Exclude<Message['role'], 'tool'>, stored: StoredMessage): Message {
  const source = role === 'assistant' ? 'model' : producerOf(stored, role)
  const message = readBlocks({ role, source, text: '' }, stored.content)
  if (stored.content.length === 0 && role !== 'user') message.isEmpty = true
  if (role === 'assistant') readSignatures(message, stored)
  if (role === 'system' && typeof stored.id === 'string' && stored.id.startsWith('v2-to-v3-system-'))
    message.wasInHeader = true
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
  const isError = stored.isError ?? wrapper?.isError
  return readBlocks({ role: 'tool', source: 'tool', text: '', callId, isError }, wrapper?.content ?? stored.content)
}
