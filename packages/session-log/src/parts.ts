import type { Message, Part } from './events.ts'

/** The blocks of a message, in the order that it has them. */
export function partsOf({ parts, reasoning, text, toolCalls = [] }: Message): Part[] {
  return (
    parts ?? [
      ...(reasoning === undefined ? [] : [{ type: 'reasoning', text: reasoning } as const]),
      { type: 'text', text },
      ...toolCalls.map(() => ({ type: 'tool-call' }) as const),
    ]
  )
}
