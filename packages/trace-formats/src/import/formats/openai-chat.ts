import type { Run } from '@dsh-debugger/trajectory'
import * as v from 'valibot'
import { RunBuilder } from '../builder.ts'
import { anything, asText, boolean, contentOf, listOf, maybe, number, read, saysError, string } from '../fields.ts'
import type { Importer, Trace } from '../importer.ts'
import { outcomeOf } from '../outcome.ts'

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
const Messages = v.pipe(
  v.array(v.unknown()),
  v.someItem((item) => v.is(Message, item)),
)
const Chat = v.object({
  messages: Messages,
  id: maybe(v.union([v.string(), v.number()])),
  model: string,
  tools: listOf(Tool),
  succeeded: boolean,
  success: boolean,
  reward: number,
})
type Chat = v.InferOutput<typeof Chat>

/** Messages one to a line, or chats: alone, one to a line, or in an array. */
function chatsIn(records: unknown[]): (Chat | undefined)[] {
  const chatOf = (value: unknown): Chat | undefined => read(Chat, Array.isArray(value) ? { messages: value } : value)
  const whole = chatOf(records)
  return whole ? [whole] : records.filter((item) => item !== undefined).map(chatOf)
}

function runOf(chat: Chat, fallbackId: string, warn: Trace['warn']): Run {
  const { model } = chat
  const run = new RunBuilder()
  let unanswered: string[] = []
  if (model || chat.tools.length) {
    run.emit({ kind: 'header', header: { config: { model }, tools: chat.tools.map((tool) => tool.function) } })
  }
  for (const [index, record] of chat.messages.entries()) {
    const message = read(Message, record)
    if (!message) {
      if (record !== undefined) warn('bad-record', `Message ${index} has no known role, and is left out.`)
      continue
    }
    const { role, tool_calls: calls, function_call: legacy } = message
    const content = contentOf(message.content ?? message.refusal)
    run.at(index)
    if (role === 'user') run.prompt(content)
    else if (role === 'system' || role === 'developer') run.context(role, role, content)
    else if (role === 'assistant') {
      const toolCalls = (legacy ? [{ id: undefined, function: legacy }] : calls).map(
        ({ id, function: called }, at) => ({
          callId: id ?? `call-${index}-${at}`,
          name: called.name,
          arguments: asText(called.arguments),
        }),
      )
      run.reply({ text: content.text, reasoning: message.reasoning_content, toolCalls, model })
      for (const call of toolCalls) run.call(call)
      unanswered = toolCalls.map(({ callId }) => callId)
    } else
      run.result(message.tool_call_id ?? unanswered.shift() ?? '', { ...content, isError: saysError(content.text) })
  }
  const recordedOutcome = outcomeOf(chat.succeeded ?? chat.success, chat.reward)
  return { ...run.build('openai-chat', { id: String(chat.id ?? fallbackId) }), recordedOutcome }
}

export const openAiChat: Importer = {
  format: 'openai-chat',
  label: 'OpenAI chat messages',
  detect: (records) => chatsIn(records).some(Boolean),
  read({ records, stem, warn }) {
    const chats = chatsIn(records)
    return chats.flatMap((chat, at) => {
      if (!chat) warn('bad-record', `Record ${at} has no messages, and is left out.`)
      return chat ? runOf(chat, chats.length > 1 ? `${stem}-${at}` : stem, warn) : []
    })
  },
}
