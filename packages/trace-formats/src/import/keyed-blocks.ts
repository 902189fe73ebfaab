/** Bedrock's Converse and Gemini name a block by its one key. Their chats are put into Anthropic's form, and read as that. */
import * as v from 'valibot'
import type { Chat } from './chats.ts'
import { anything, asText, boolean, listOf, maybe, read, string } from './fields.ts'

const Block = v.object({
  text: string,
  toolUse: maybe(v.object({ toolUseId: string, name: v.string(), input: anything })),
  toolResult: maybe(v.object({ toolUseId: string, status: string, content: anything })),
  reasoningContent: maybe(v.object({ reasoningText: maybe(v.object({ text: string })) })),
  cachePoint: anything,
  thought: boolean,
  functionCall: maybe(v.object({ id: string, name: v.string(), args: anything })),
  functionResponse: maybe(v.object({ id: string, name: v.string(), response: anything })),
  inlineData: anything,
})
const Declared = v.object({ name: v.string(), description: string, parameters: anything, inputSchema: anything })
const Tools = listOf(v.object({ toolSpec: maybe(Declared), functionDeclarations: listOf(Declared) }))

/** Google's Python library writes `function_call`, and null for each field that a part does not have. */
function camelCased(block: unknown): unknown {
  if (typeof block !== 'object' || block === null) return block
  const set = Object.entries(block).filter(([, value]) => value !== null)
  return Object.fromEntries(
    set.map(([key, value]) => [key.replace(/_[a-z]/g, (at) => at.slice(1).toUpperCase()), value]),
  )
}

export const isGemini = ({ messages }: Chat): boolean =>
  messages.map((one) => Object(one)).some(({ parts, content }) => Array.isArray(parts) && !content)

export const isConverse = ({ messages }: Chat): boolean =>
  messages
    .flatMap((one) => Object(one).content)
    .some((block) => ['toolUse', 'toolResult', 'reasoningContent'].some((key) => key in Object(block)))

const resultPart = (part: unknown): unknown => ('json' in Object(part) ? asText(Object(part).json) : part)

export function asAnthropic(chat: Chat): Chat {
  /** Gemini's calls often have no id, and are answered by name, in order. */
  const unanswered = new Map<string, string[]>()
  let calls = 0

  function blockOf(original: unknown): unknown {
    const block = camelCased(original)
    const { text, toolUse, toolResult, functionCall, functionResponse, ...rest } = read(Block, block) ?? {}
    if (toolUse) return { type: 'tool_use', id: toolUse.toolUseId, name: toolUse.name, input: toolUse.input }
    if (toolResult) {
      const content = [toolResult.content ?? []].flat().map(resultPart)
      return {
        type: 'tool_result',
        tool_use_id: toolResult.toolUseId,
        content,
        is_error: toolResult.status === 'error',
      }
    }
    if (functionCall) {
      const { id = `call-${calls++}`, name, args } = functionCall
      if (!unanswered.get(name)?.push(id)) unanswered.set(name, [id])
      return { type: 'tool_use', id, name, input: args ?? {} }
    }
    if (functionResponse) {
      const { id, name, response } = functionResponse
      const oldest = unanswered.get(name)?.shift()
      const isError = Boolean(Object(response).error)
      return { type: 'tool_result', tool_use_id: id ?? oldest, content: asText(response), is_error: isError }
    }
    const { reasoningContent, thought, inlineData, cachePoint }: Partial<v.InferOutput<typeof Block>> = rest
    if (reasoningContent || thought)
      return { type: 'thinking', thinking: reasoningContent?.reasoningText?.text ?? text }
    return cachePoint ? [] : inlineData ? { type: 'file' } : block
  }

  const blocksOf = (content: unknown): unknown => (Array.isArray(content) ? content.flatMap(blockOf) : content)
  const messages = chat.messages.map((record) => {
    const { role, parts, content } = Object(record)
    const speaker = role === 'model' ? 'assistant' : role === 'function' || role === 'tool' ? 'user' : role
    return record && { role: speaker, content: blocksOf(parts ?? content) }
  })
  const tools = v
    .parse(Tools, [chat.tools ?? []].flat().map(camelCased))
    .flatMap(({ toolSpec, functionDeclarations }) => toolSpec ?? functionDeclarations)
    .map(({ parameters, inputSchema, ...tool }) => ({ ...tool, input_schema: parameters ?? Object(inputSchema).json }))
  return { ...chat, messages, tools, system: blocksOf(Object(chat.system).parts ?? chat.system) }
}
