/** What a release can put into a request, of a history that it has loaded. */
import { isRecord, listOf, words, type Json } from './json.ts'
import type { Loader } from './loaders.ts'
import { messageIn, resultIn } from './messages.ts'
import type { Row, StoredLog } from './rows.ts'

const AS_INPUT = words('text reasoning tool-call image file')
const SENDABLE = new Map<string, unknown[]>([
  ['user/message', AS_INPUT],
  ['tool/result', AS_INPUT],
  ['assistant/message', words('text reasoning tool-call')],
  ['system/message', ['text']],
  ['developer/message', words('text tool-addition tool-removal')],
])

/** The releases that write format 4 speak Anthropic's Messages, and those before them chat completions. */
const speaksMessages = ({ format }: Loader): boolean => format >= 4

/** Whether a call's arguments reach the provider as they are. Messages has `{}` stand in for what is not JSON. */
export const sendsRawArguments = (loader: Loader): boolean => !speaksMessages(loader)

/** The blocks of a message that fail every request. */
export function unsendableBlocks(log: StoredLog, loader: Loader, row: Row): Json[] {
  const { content } = row.type === 'tool/result' ? resultIn(log, row) : messageIn(row)
  const blocks = listOf(content).filter(isRecord)
  // Chat completions passes over a block that it does not know, and takes a result in a prompt for an answer to a call.
  if (!speaksMessages(loader))
    return row.type === 'user/message' ? blocks.filter(({ type }) => type === 'tool-result') : []
  // With Messages, a result inside a message stops the log from loading at all.
  return blocks.filter(({ type }) => !SENDABLE.get(row.type)?.includes(type) && type !== 'tool-result')
}
