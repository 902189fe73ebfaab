/** New messages, spelt as each format spells them. */
import type { Message } from './records.ts'

/** A host that writes a later one may refuse what is made here. */
export const NEWEST_WRITABLE_FORMAT = 4

const HAS_FLAT_MESSAGES = 4

export function messageFrom(source: Message['source'], text: string): Message {
  return { id: crypto.randomUUID(), role: 'user', source, content: [{ type: 'text', text }] }
}

export function pluginSource(format: number, plugin: string): Message['source'] {
  return format < HAS_FLAT_MESSAGES ? { kind: 'plugin', plugin } : { kind: `plugin:${plugin}` }
}

/** `user`, or the name that a plugin gave itself, in any format. */
export function senderOf({ source }: { source?: Partial<Message['source']> }): string | undefined {
  return source?.plugin ?? source?.kind?.replace(/^plugin:/, '')
}

export function resultMessage(format: number, callId: string, text: string, isError: boolean): Message {
  const message = messageFrom({ kind: 'tool', callId }, text)
  const result = { toolCallId: callId, isError, content: message.content }
  return format < HAS_FLAT_MESSAGES
    ? { ...message, content: [{ type: 'tool-result', ...result }] }
    : { ...message, role: 'tool', ...result }
}

export function isErrorResult({ isError, content }: Message): boolean {
  return (isError ?? content[0]?.isError) === true
}
