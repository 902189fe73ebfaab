import type { Message, RequestConfig } from '@dsh-debugger/session-log'
import type { Request } from '../fold/requests.ts'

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

/** The body as DSH's DeepSeek adapter writes it, key order included. Images are not in a log, and are left out. */
export function wireOf({ step, entries }: Request): Record<string, unknown> {
  const { config = {}, system, tools = [] } = step.header ?? {}
  const { model = step.model, temperature, maxTokens, stop } = config
  const messages = entries.flatMap(({ message }) => (message.isEmpty ? [] : wireMessage(message)))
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
