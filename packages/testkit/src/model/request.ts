import * as v from 'valibot'

const ToolCall = v.looseObject({ id: v.string(), function: v.looseObject({ name: v.string(), arguments: v.string() }) })

const Message = v.looseObject({
  role: v.picklist(['system', 'user', 'assistant', 'tool']),
  content: v.unknown(),
  tool_calls: v.optional(v.array(ToolCall)),
  tool_call_id: v.optional(v.string()),
})

export const ChatRequest = v.looseObject({
  model: v.string(),
  messages: v.pipe(v.array(Message), v.minLength(1)),
  tools: v.optional(v.array(v.looseObject({ function: v.looseObject({ name: v.string() }) }))),
})
export type ChatRequest = v.InferOutput<typeof ChatRequest>

function hasLoneSurrogate(value: unknown): boolean {
  if (typeof value === 'string') return !value.isWellFormed()
  return typeof value === 'object' && value !== null && Object.values(value).some(hasLoneSurrogate)
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

/** Why a real provider would answer 400 to this request, if it would. */
export function refusalOf(request: ChatRequest): string | undefined {
  if (hasLoneSurrogate(request)) return 'the body holds a lone UTF-16 surrogate'
  const open = new Set<string>()
  for (const message of request.messages) {
    if (message.role === 'tool') {
      if (!open.delete(message.tool_call_id ?? '')) return `tool message ${message.tool_call_id} answers no open call`
      continue
    }
    if (open.size) break
    for (const { id, function: call } of message.tool_calls ?? []) {
      if (!id || !call.name) return 'a tool call has an empty id or name'
      if (!isJson(call.arguments)) return `tool call ${id} has invalid arguments`
      open.add(id)
    }
  }
  return open.size ? `unanswered tool call: ${[...open].join(', ')}` : undefined
}
