import * as v from 'valibot'
import type { ChatRequest } from './request.ts'

const Text = v.looseObject({ type: v.literal('text'), text: v.string() })
const Image = v.looseObject({ type: v.literal('image') })
const Block = v.variant('type', [
  Text,
  Image,
  v.looseObject({ type: v.literal('thinking'), thinking: v.string() }),
  v.looseObject({ type: v.literal('tool_use'), id: v.string(), name: v.string(), input: v.looseObject({}) }),
  v.looseObject({
    type: v.literal('tool_result'),
    tool_use_id: v.string(),
    content: v.array(v.variant('type', [Text, Image])),
  }),
  v.looseObject({ type: v.picklist(['tool_addition', 'tool_removal']) }),
])
type Block = v.InferOutput<typeof Block>

const Message = v.looseObject({ role: v.picklist(['system', 'user', 'assistant']), content: v.array(Block) })
type Message = v.InferOutput<typeof Message>

export const MessagesRequest = v.looseObject({
  model: v.string(),
  max_tokens: v.pipe(v.number(), v.integer(), v.minValue(1)),
  system: v.optional(v.string()),
  messages: v.pipe(v.array(Message), v.minLength(1)),
  tools: v.optional(v.array(v.looseObject({ name: v.string(), input_schema: v.looseObject({}) }))),
})
type MessagesRequest = v.InferOutput<typeof MessagesRequest>

const ROLE_OF_BLOCK: Record<string, Message['role']> = {
  thinking: 'assistant',
  tool_use: 'assistant',
  tool_result: 'user',
  tool_addition: 'system',
  tool_removal: 'system',
}

const repeated = (names: string[]): string | undefined => names.find((name, at) => names.indexOf(name) < at)

/** The rules of this wire alone. Those of both, such as that a call is answered at once, are checked on `toChat`. */
export function messagesRefusal({ messages, tools = [] }: MessagesRequest): string | undefined {
  if (messages[0]?.role !== 'user') return 'the first message is not from the user'
  for (const [at, { role, content }] of messages.entries()) {
    if (!content.length || content.some((block) => block.type === 'text' && !block.text))
      return `messages.${at} has empty content`
    const misplaced = content.find(({ type }) => (ROLE_OF_BLOCK[type] ?? role) !== role)
    if (misplaced) return `messages.${at} has a ${misplaced.type} block under the role ${role}`
    if (role === 'system' && messages[at - 1]?.role === 'assistant') return `messages.${at} does not follow a user turn`
    const id = repeated(content.flatMap((block) => (block.type === 'tool_use' ? block.id : [])))
    if (id) return `the tool_use id ${id} is not unique`
  }
  const name = repeated(tools.map((tool) => tool.name))
  return name && `the tool name ${name} is not unique`
}

const textOf = (blocks: Block[]): string => blocks.map((block) => (block.type === 'text' ? block.text : '')).join('')

/** The host joins the user's messages into one, with a block for each. */
function chatMessages({ role, content }: Message): ChatRequest['messages'] {
  if (role !== 'assistant') {
    return content.map((block) =>
      block.type === 'tool_result'
        ? { role: 'tool', tool_call_id: block.tool_use_id, content: textOf(block.content) }
        : { role, content: block.type === 'text' ? block.text : [block] },
    )
  }
  const reasoning = content.map((block) => (block.type === 'thinking' ? block.thinking : '')).join('')
  const calls = content.flatMap((block) =>
    block.type === 'tool_use'
      ? { id: block.id, function: { name: block.name, arguments: JSON.stringify(block.input) } }
      : [],
  )
  const extras = { ...(reasoning && { reasoning_content: reasoning }), ...(calls.length > 0 && { tool_calls: calls }) }
  return [{ role, content: textOf(content), ...extras }]
}

/** Without the `dsh_` fields, which carry the session's log and are no part of the prompt. */
export function toChat({ system, messages, tools, ...rest }: MessagesRequest): ChatRequest {
  const definitions = tools?.map(({ input_schema: parameters, ...tool }) => ({ function: { ...tool, parameters } }))
  return {
    ...Object.fromEntries(Object.entries(rest).filter(([field]) => !field.startsWith('dsh_'))),
    model: rest.model,
    messages: [...(system ? [{ role: 'system' as const, content: system }] : []), ...messages.flatMap(chatMessages)],
    ...(definitions && { tools: definitions }),
  }
}
