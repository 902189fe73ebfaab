import type { Message, RequestConfig } from '@dsh-debugger/session-log'
import type { Layout } from './layout.ts'

function wireMessage({ role, text, reasoning, toolCalls, callId }: Message): object {
  if (role === 'tool') return { role, tool_call_id: callId, content: text || '(no output)' }
  const calls = toolCalls?.map((call) => ({
    id: call.callId,
    type: 'function',
    function: { name: call.name, arguments: call.arguments },
  }))
  return {
    role,
    content: text,
    ...(reasoning && { reasoning_content: reasoning }),
    ...(calls && { tool_calls: calls }),
  }
}

function thinking({ reasoningEffort }: RequestConfig): object {
  if (reasoningEffort === undefined) return {}
  if (reasoningEffort === 'off') return { thinking: { type: 'disabled' } }
  return { thinking: { type: 'enabled' }, reasoning_effort: reasoningEffort }
}

/** The body of chat completions as DSH's DeepSeek adapter writes it, key order included. */
export function chatBody({ system, history, tools }: Layout, config: RequestConfig): object {
  const { model, temperature, maxTokens, stop } = config
  const messages = history.map(({ message }) => wireMessage(message))
  return {
    model,
    messages: system === undefined ? messages : [{ role: 'system', content: system }, ...messages],
    stream: true,
    stream_options: { include_usage: true },
    ...thinking(config),
    ...(tools.length > 0 && { tools: tools.map((tool) => ({ type: 'function', function: tool })) }),
    ...(temperature !== undefined && { temperature }),
    ...(maxTokens !== undefined && { max_tokens: maxTokens }),
    ...(stop !== undefined && { stop }),
  }
}
