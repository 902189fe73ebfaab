import type { Run } from '@dsh-debugger/trajectory'
import * as v from 'valibot'
import {
  addResult,
  blocksIn,
  callOf,
  isCall,
  isResult,
  isThought,
  replyIn,
  Tokens,
  usageIn,
} from '../anthropic-blocks.ts'
import { RunBuilder } from '../builder.ts'
import { chatsIn, readChats, type Chat } from '../chats.ts'
import { anything, listOf, maybe, read, string } from '../fields.ts'
import type { Importer, Trace } from '../importer.ts'
import { asAnthropic, isConverse, isGemini } from '../keyed-blocks.ts'
import { openAiRun } from './openai-chat.ts'

/** A reply that was kept as the API returned it also has its model, usage and reason to stop. */
const Message = v.object({
  role: v.picklist(['system', 'user', 'assistant']),
  content: anything,
  model: string,
  stop_reason: string,
  usage: maybe(Tokens),
})
const Tools = listOf(v.object({ name: v.string(), description: string, input_schema: anything }))

/** A chat of text alone is the same in both forms. */
function isAnthropic({ system, tools, messages }: Chat): boolean {
  const all = messages.map((message) => Object(message))
  if (all.some(({ role, tool_calls: calls }) => role === 'tool' || calls?.length)) return false
  const hasOwnBlocks = ({ content }: { content?: unknown }): boolean =>
    Array.isArray(content) && blocksIn(content).some((block) => isCall(block) || isResult(block) || isThought(block))
  const isOwn = all.some((message) => hasOwnBlocks(message) || 'stop_reason' in message)
  return isOwn || Boolean(system) || v.parse(Tools, tools).some((tool) => tool.input_schema)
}

function runOf(
  chat: Chat,
  id: string,
  warn: Trace['warn'],
  format = 'anthropic-messages',
  provider = 'anthropic',
): Run {
  const run = new RunBuilder()
  const tools = v.parse(Tools, chat.tools).map(({ input_schema: parameters, ...tool }) => ({ ...tool, parameters }))
  if (chat.model || tools.length) run.emit({ kind: 'header', header: { config: { model: chat.model }, tools } })
  if (chat.system) run.context('system', 'system', run.said(chat.system))
  for (const [index, record] of chat.messages.entries()) {
    const message = read(Message, record)
    if (!message) {
      if (record !== undefined) warn('bad-record', `Message ${index} has no known role, and is left out.`)
      continue
    }
    const { role, content, model = chat.model, stop_reason: stop, usage } = message
    const blocks = blocksIn(content)
    run.at(index)
    if (role === 'assistant') {
      const finish = stop === 'max_tokens' ? 'max-tokens' : stop
      run.reply({
        ...replyIn(run, blocks),
        ...(content === undefined && { isUnrecorded: true }),
        model,
        provider,
        finish,
        usage: usageIn(usage),
      })
      for (const block of blocks.filter(isCall)) run.call(callOf(block))
    }
    const results = blocks.filter(isResult)
    for (const block of results) addResult(run, block)
    if (role === 'assistant') {
      if (results.length && !blocks.some(({ type }) => type === 'tool_use') && stop !== 'pause_turn')
        run.endTurn('completed')
    } else if (results.length < blocks.length || !blocks.length) {
      const said = run.content(content === undefined ? content : blocks.filter((block) => !isResult(block)))
      // Text that comes with results is a note of the harness's, and starts no turn.
      if (role === 'user' && !results.length) run.prompt(said)
      else run.context(role, role === 'system' ? role : 'harness', said)
    }
  }
  return run.build(format, { id })
}

/** The chats of one file need not all be in one form. */
const readAny: Importer['read'] = (trace) =>
  readChats(trace, (chat, id) => {
    if (isGemini(chat)) return runOf(asAnthropic(chat), id, trace.warn, 'gemini', 'google')
    if (isConverse(chat)) return runOf(asAnthropic(chat), id, trace.warn, 'bedrock-converse', 'bedrock')
    return (isAnthropic(chat) ? runOf : openAiRun)(chat, id, trace.warn)
  })

const importerOf = (format: string, label: string, isOwn: (chat: Chat) => boolean): Importer => ({
  format,
  label,
  detect: (records) => chatsIn(records).some((chat) => chat && isOwn(chat)),
  read: readAny,
})

export const anthropicMessages: Importer = importerOf('anthropic-messages', 'Anthropic Messages', isAnthropic)
export const bedrockConverse: Importer = importerOf('bedrock-converse', 'Bedrock Converse', isConverse)
export const gemini: Importer = importerOf('gemini', 'Gemini contents', isGemini)
