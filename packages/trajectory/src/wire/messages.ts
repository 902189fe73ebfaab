import { partsOf, type Message, type Part, type RequestConfig } from '@dsh-debugger/session-log'
import { parseArguments } from '../fold/tool-rows.ts'
import type { Layout } from './layout.ts'

type Block = { type: string } & Record<string, unknown>

interface WireMessage {
  role: string
  content: Block[]
}

function plainBlocks(part: Part): Block[] {
  if (part.type === 'text') return part.text ? [{ type: 'text', text: part.text }] : []
  if (part.type !== 'tool-addition' && part.type !== 'tool-removal') return []
  return [{ type: part.type.replace('-', '_'), tool: { type: 'tool_reference', name: part.name } }]
}

function inputOf(raw = ''): object {
  const parsed = parseArguments(raw)
  return typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed) ? parsed : {}
}

function replyBlocks(message: Message, { provider, model }: RequestConfig): Block[] {
  const { signed, toolCalls = [] } = message
  const signatures = signed && signed.provider === provider && signed.model === model ? [...signed.signatures] : []
  const calls = [...toolCalls]
  return partsOf(message).flatMap((part): Block[] => {
    if (part.type === 'reasoning')
      return [{ type: 'thinking', thinking: part.text, signature: signatures.shift() ?? undefined }]
    if (part.type !== 'tool-call') return plainBlocks(part)
    const call = calls.shift()
    return [{ type: 'tool_use', id: call?.callId, name: call?.name, input: inputOf(call?.arguments) }]
  })
}

function wireMessage(message: Message, config: RequestConfig, update: Part[] = []): WireMessage {
  const { role, text, callId, isError } = message
  if (role === 'assistant') return { role, content: replyBlocks(message, config) }
  if (role === 'system') return { role, content: [{ type: 'text', text }] }
  if (role === 'developer') return { role: 'system', content: update.flatMap(plainBlocks) }
  const content = partsOf(message).flatMap(plainBlocks)
  if (role === 'user') return { role, content }
  return { role: 'user', content: [{ type: 'tool_result', tool_use_id: callId, content, is_error: isError }] }
}

const resultsFirst = (a: Block, b: Block): number => Number(b.type === 'tool_result') - Number(a.type === 'tool_result')

/** The body of Anthropic Messages as DSH's DeepSeek adapter writes it, key order included. */
export function messagesBody({ system, history, tools, updates }: Layout, config: RequestConfig): object {
  const { model, maxTokens, reasoningEffort: effort = 'high', temperature, stop } = config
  const messages: WireMessage[] = []
  for (const { seq, message } of history) {
    const [last, next] = [messages.at(-1), wireMessage(message, config, updates.get(seq))]
    if (next.role !== 'system' && next.role === last?.role) last.content.push(...next.content)
    else if (next.content.length) messages.push(next)
  }
  for (const { content } of messages) content.sort(resultsFirst)
  const declared = tools.map(({ name, description, parameters, deferLoading }) => ({
    name,
    description,
    input_schema: parameters,
    defer_loading: deferLoading || undefined,
  }))
  return {
    model,
    stream: true,
    messages,
    max_tokens: maxTokens,
    thinking: { type: effort === 'off' ? 'disabled' : 'enabled' },
    output_config: effort === 'off' ? undefined : { effort },
    system: system || undefined,
    temperature,
    stop_sequences: stop,
    tools: declared.length ? declared : undefined,
  }
}
