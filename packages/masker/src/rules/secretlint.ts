/** The vendors' key formats, from secretlint. Its own runner is asynchronous and made for files, so we call the rules. */
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import type { Span } from '../span.ts'

/** What a rule uses of secretlint's context and source. */
interface Scanner {
  create(context: object, options: object): { file?(source: object): unknown }
}

/** Every key that they know is such a word. Most text has few, and scanning those alone saves a pass for each rule. */
const WORD = /(?<![\w+/=.:-])[\w+/=.:-]{20,}/g
const UNBROKEN = /[A-Za-z\d]{14}|\d[A-Za-z]|[a-z][A-Z]{2}/

let ranges: (readonly [number, number])[] = []

const context = {
  createTranslator: () => (): string => '',
  report: ({ range }: { range: readonly [number, number] }): void => void ranges.push(range),
}

// Its one filter lets a comment in the text turn the rules off.
const scanners = rules.filter(({ meta }) => meta.type === 'scanner').map((rule: Scanner) => rule.create(context, {}))

export function* vendorKeys(text: string): Iterable<Span> {
  if (text.length < 20) return
  const words = [...text.matchAll(WORD)].filter(([word]) => UNBROKEN.test(word))
  if (!words.length) return
  const source = { content: words.map(([word]) => word).join('\n'), filePath: '', ext: '', contentType: 'text' }
  ranges = []
  for (const scanner of scanners) scanner.file?.(source)
  let [at, offset] = [0, 0]
  for (const [start, end] of ranges.toSorted(([a], [b]) => a - b)) {
    for (let word = words[at]; word && offset + word[0].length < start; word = words[++at]) offset += word[0].length + 1
    const { index = 0, 0: word = '' } = words[at] ?? {}
    // A rule for a name and its value reports from the name on. Ours for assignments has those.
    if (/^[\w.]*[:=](?!\/)/.test(word.slice(start - offset))) continue
    yield { start: index + start - offset, end: index + Math.min(end - offset, word.length), kind: 'token' }
  }
}
