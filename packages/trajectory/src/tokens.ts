/**
 * Counts tokens about as DeepSeek's tokenizer does, without its 6 MB vocabulary, and fast enough for every message of a
 * long run. It cuts text where that tokenizer does before it merges, and gives each kind of piece its mean weight.
 */

const [LOWER, UPPER, DIGIT, SPACE, BREAK, MARK, HAN, WIDE_MARK, SYLLABLE, LETTER, SYMBOL] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
] as const

/** Tokens for each, fitted by least squares to that tokenizer on prose, code and JSON in several languages. */
const WEIGHTS = {
  word: 0.91,
  letterPastSix: 0.23,
  /** A word with no space before it is less often whole in the vocabulary. */
  joinedWord: 1.04,
  innerCapital: 0.39,
  digits: 1.11,
  marks: 1.08,
  /** One of `_ . - / ( '` often merges with the word after it. */
  joiner: 0.58,
  spaces: 1.07,
  lineBreak: 0.76,
  han: 0.55,
  /** Where Chinese meets another script. */
  hanEdge: 0.96,
  wideMark: 1.19,
  syllable: 0.72,
  letter: 0.29,
  symbol: 0.74,
}

const ASCII = Uint8Array.from({ length: 128 }, (_, code) =>
  [/[a-z]/, /[A-Z]/, /\d/, /[ \t]/, /[\r\n]/, /[^]/].findIndex((kind) => kind.test(String.fromCharCode(code))),
)

function kindOf(code: number): number {
  if (code < 0x80) return ASCII[code] ?? MARK
  if (code >= 0x4e00 && code <= 0x9fff) return HAN
  if (code < 0x2000) return LETTER
  if ((code >= 0x3040 && code <= 0x30ff) || (code >= 0xac00 && code <= 0xd7af)) return SYLLABLE
  return code < 0x2070 || (code >= 0x3000 && code < 0x3040) || code >= 0xff00 ? WIDE_MARK : SYMBOL
}

export function estimateTokens(text: string): number {
  let tokens = 0
  let before: number = BREAK
  for (let at = 0, end = 0; at < text.length; at = end) {
    const kind = kindOf(text.charCodeAt(at))
    let after: number = BREAK
    for (end = at + 1; end < text.length && (after = kindOf(text.charCodeAt(end))) === kind;) end++
    const length = end - at
    if (kind === LOWER || kind === UPPER) {
      if (kind === UPPER || before !== UPPER) tokens += before === SPACE ? WEIGHTS.word : WEIGHTS.joinedWord
      if (kind === UPPER) tokens += WEIGHTS.innerCapital * (length - 1)
      else if (length > 6) tokens += WEIGHTS.letterPastSix * (length - 6)
    } else if (kind === MARK) {
      const mayJoin = length === 1 && end < text.length && after <= UPPER && before !== SPACE
      tokens += mayJoin && "_.-/('".includes(text.charAt(at)) ? WEIGHTS.joiner : WEIGHTS.marks
    } else if (kind === SPACE) tokens += length > 1 || after === DIGIT ? WEIGHTS.spaces : 0
    else if (kind === BREAK) tokens += before === MARK || before === WIDE_MARK ? 0 : WEIGHTS.lineBreak
    else if (kind === DIGIT) tokens += WEIGHTS.digits * Math.ceil(length / 3)
    else if (kind === HAN) tokens += WEIGHTS.han * length + (before <= MARK && before !== BREAK ? WEIGHTS.hanEdge : 0)
    else if (kind === WIDE_MARK) tokens += WEIGHTS.wideMark
    else tokens += length * (kind === SYLLABLE ? WEIGHTS.syllable : kind === LETTER ? WEIGHTS.letter : WEIGHTS.symbol)
    before = kind
  }
  return tokens
}
