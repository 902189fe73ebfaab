import {
  asTextBlock,
  callsIn,
  excerpt,
  isMessage,
  isRecord,
  messageIn,
  parseJson,
  pluginBehind,
  sendsRawArguments,
  textOf,
  unsendableBlocks,
  visibleRows,
  type Row,
} from '@dsh-debugger/session-log/loading'
import type { Rule } from '../log.ts'

/** The ellipsis also tells the masker that a secret may have been cut here. */
const endOf = (text: string): string => (text.length > 59 ? `…${text.slice(-59)}` : text)

/** Closes what was cut short. Text that is wrong in another way is kept whole, as a string. */
function completeJson(text: string): string {
  if (!text.trim()) return '{}'
  const closers: string[] = []
  let unclosedString = false
  for (const [token, closingQuote] of text.matchAll(/"[^"\\]*(?:\\.?[^"\\]*)*("?)|[[\]{}]/gs)) {
    if (token === '{' || token === '[') closers.push(token === '{' ? '}' : ']')
    else if (token === '}' || token === ']') closers.pop()
    else unclosedString = !closingQuote
  }
  const stems = unclosedString
    ? [`${text}"`, `${text.replace(/\\(?:u[\da-f]{0,3})?$/i, '')}"`]
    : [text.replace(/,\s*$/, '')]
  const end = closers.reverse().join('')
  const guesses = stems.flatMap((stem) => ['', 'null', ':null'].map((value) => stem + value + end))
  return guesses.find((guess) => isRecord(parseJson(guess))) ?? JSON.stringify({ invalidArguments: text })
}

/** Replaces each lone surrogate under `root`, and returns how many strings had one. */
function mendSurrogates(root: object): number {
  let count = 0
  const holders = [root]
  for (const holder of holders) {
    for (const [key, value] of Object.entries(holder)) {
      if (typeof value === 'object' && value) holders.push(value)
      else if (typeof value === 'string' && !value.isWellFormed())
        count += Number(Reflect.set(holder, key, value.toWellFormed()))
    }
  }
  return count
}

/** History that DSH loads and sends, and that the provider then refuses, in every later request. */
export const poisonedHistory: Rule = {
  id: 'poisoned-history',
  *apply(log) {
    let visible: Set<Row> | undefined
    const isSent = (row: Row): boolean => (visible ??= visibleRows(log)).has(row)
    const mendedArguments = new Map<unknown, string>()
    for (const row of log.rows) {
      if (row.type === 'tool/call' && mendedArguments.has(row.data.callId))
        row.data.arguments = mendedArguments.get(row.data.callId)
      if (!isMessage(row)) continue
      const fault = { at: row, blocks: 'request' } as const
      if (row.type === 'assistant/message' && mendedArguments.size) mendedArguments.clear()
      for (const call of sendsRawArguments(log.loader) ? callsIn(row) : []) {
        if (parseJson(textOf(call.arguments)) !== undefined || !isSent(row)) continue
        const was = textOf(call.arguments) || (isRecord(call.arguments) ? JSON.stringify(call.arguments) : '')
        const now = (call.arguments = completeJson(was))
        mendedArguments.set(call.id, now)
        const message = `The arguments of ${call.name} call ${call.id} are not JSON. They end: ${excerpt(endOf(was))}.`
        yield {
          ...fault,
          kind: 'invalid-arguments',
          message,
          fix: `Make them valid. They then end: ${excerpt(endOf(now))}.`,
        }
      }
      for (const block of unsendableBlocks(log, log.loader, row)) {
        if (!isSent(row)) continue
        const message = `A ${row.type} holds a block of the type ${block.type}, which DSH cannot send to the model.`
        const asText = asTextBlock(block)
        for (const key in block) delete block[key]
        Object.assign(block, asText)
        yield { ...fault, kind: 'foreign-block', plugin: pluginBehind(row), message, fix: 'Keep the block as text.' }
      }
      if (row.hasSurrogateEscape && isSent(row) && mendSurrogates([messageIn(row).content])) {
        const message = `A ${row.type} holds half of a UTF-16 surrogate pair, as when text is cut inside an emoji.`
        yield { ...fault, kind: 'lone-surrogate', plugin: pluginBehind(row), message, fix: 'Put U+FFFD in its place.' }
      }
    }
  },
}
