import type { Run } from '@dsh-debugger/trajectory'
import * as v from 'valibot'
import { RunBuilder } from '../builder.ts'
import { chatsIn, readChats, type Chat } from '../chats.ts'
import { anything, asText, listOf, maybe, read, saysError, string } from '../fields.ts'
import type { Importer, Trace } from '../importer.ts'

const Called = v.object({ name: v.string(), arguments: anything })
const Message = v.object({
  role: v.picklist(['system', 'developer', 'user', 'assistant', 'tool', 'function']),
  content: anything,
  reasoning_content: string,
  refusal: string,
  tool_calls: listOf(v.object({ id: string, function: Called })),
  function_call: maybe(Called),
  tool_call_id: string,
})
const Tool = v.object({ function: v.object({ name: v.string(), description: string, parameters: anything }) })

export function openAiRun(chat: Chat, id: string, warn: Trace['warn']): Run {
  const { model } = chat
  const run = new RunBuilder()
  let unanswered: string[] = []
  const tools = v.parse(listOf(Tool), chat.tools)
  if (model || tools.length) {
    run.emit({ kind: 'header', header: { config: { model }, tools: tools.map((tool) => tool.function) } })
  }
  for (const [index, record] of chat.messages.entries()) {
    const message = read(Message, record)
    if (!message) {
      if (record !== undefined) warn('bad-record', `Message ${index} has no known role, and is left out.`)
      continue
    }
    const { role, tool_calls: calls, function_call: legacy } = message
    const written = message.content ?? message.refusal ?? message.content
    const content = role === 'tool' || role === 'function' ? run.content(written) : run.said(written)
    run.at(index)
    if (role === 'user') run.prompt(content)
    else if (role === 'system' || role === 'developer') run.context(role, role, content)
    else if (role === 'assistant') {
      const toolCalls = (legacy ? [{ id: undefined, function: legacy }] : calls).map(
        ({ id: callId, function: called }, at) => ({
          callId: callId ?? `call-${index}-${at}`,
          name: called.name,
          arguments: asText(called.arguments),
        }),
      )
      run.reply({ ...content, reasoning: message.reasoning_content, toolCalls, model })
      for (const call of toolCalls) run.call(call)
      unanswered = toolCalls.map(({ callId }) => callId)
    } else
      run.result(message.tool_call_id ?? unanswered.shift() ?? '', { ...content, isError: saysError(content.text) })
  }
  return run.build('openai-chat', { id })
}

export const openAiChat: Importer = {
  format: 'openai-chat',
  label: 'OpenAI chat messages',
  detect: (records) => chatsIn(records).some(Boolean),
  read: (trace) => readChats(trace, (chat, id) => openAiRun(chat, id, trace.warn)),
}
