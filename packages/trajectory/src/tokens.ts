/**
 * Counts tokens about as DeepSeek's tokenizer does, without its 6 MB vocabulary, and fast enough for every message of a
 * long run. It cuts text where that tokenizer does before it merges, and gives each kind of piece its mean weight.
 */

const [LOWER, UPPER, DIGIT, SPACE, BREAK, MARK, HAN, WIDE_MARK, SYLLABLE, LETTER, SYMBOL] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
] as const

/** Tokens for each, by least squares. `scripts/eval/tokens.ts` measures the result. */
const WEIGHTS = {
  word: 1,
  /** A word with no space before it is less often whole in the vocabulary. */
  joinedWord: 0,
  letterPastSix: 0.1,
  innerCapital: 0.3,
  /** Letters that touch digits, as in a hash. */
  mixed: 0.3,
  digits: 1,
  marks: 1,
  markBeforeWord: 0.3,
  markPastTwo: 0.2,
  spaces: 1,
  lineBreak: 1,
  han: 0.55,
  hanRun: 0.4,
  wideMark: 1,
  syllable: 0.8,
  letter: 0.4,
  symbol: 1,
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

export function estimateTokens(text: string, weights: typeof WEIGHTS = WEIGHTS): number {
  let tokens = 0
  let before: number = BREAK
  for (let at = 0, end = 0; at < text.length; at = end) {
    const kind = kindOf(text.charCodeAt(at))
    let after: number = BREAK
    for (end = at + 1; end < text.length && (after = kindOf(text.charCodeAt(end))) === kind;) end++
    const length = end - at
    const isBeforeWord = end < text.length && after <= UPPER
    if (kind === LOWER || kind === UPPER) {
      if (kind === UPPER || before !== UPPER) tokens += weights.word + (before === SPACE ? 0 : weights.joinedWord)
      if (before === DIGIT || after === DIGIT) tokens += weights.mixed * length
      if (kind === UPPER) tokens += weights.innerCapital * (length - 1)
      else if (length > 6) tokens += weights.letterPastSix * (length - 6)
    } else if (kind === MARK) {
      tokens += length === 1 && isBeforeWord && before !== SPACE ? weights.markBeforeWord : weights.marks
      // A rule of dashes is one token, however long.
      if (length > 2) tokens += weights.markPastTwo * (Math.min(length, 6) - 2)
    } else if (kind === SPACE) tokens += length > 1 || after === DIGIT ? weights.spaces : 0
    else if (kind === BREAK) tokens += before === MARK || before === WIDE_MARK ? 0 : weights.lineBreak
    else if (kind === DIGIT) tokens += weights.digits * Math.ceil(length / 3)
    else if (kind === HAN) tokens += weights.hanRun + weights.han * length
    else if (kind === WIDE_MARK) tokens += weights.wideMark
    else tokens += length * (kind === SYLLABLE ? weights.syllable : kind === LETTER ? weights.letter : weights.symbol)
    before = kind
  }
  return tokens
}
