import { DebuggerError } from '@dsh-debugger/protocol'

const MAX_WORDS = 32
const EXCERPT = { before: 25, after: 60 }

/** One spelling for text that reads the same: full-width and plain letters, and any run of spaces. */
export function normalize(text: string): string {
  const spaced = text.toWellFormed().normalize('NFKC').replaceAll('\0', ' ')
  return spaced.replace(/\s+/g, ' ').trim()
}

/** Lower case that keeps every position, so that a match can be shown as it was written. */
export function foldCase(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ')
}

export interface Query {
  phrase: string
  words: string[]
}

export function parseQuery(text: string): Query {
  const phrase = foldCase(normalize(text))
  const words = [...new Set(phrase.split(' '))].filter(Boolean)
  if (words.length > MAX_WORDS) throw new DebuggerError('invalid-arguments', `A query has at most ${MAX_WORDS} words.`)
  return { phrase, words }
}

/** The text around the whole query, or else around its first word that is there. */
export function excerpt(text: string, { phrase, words }: Query): string | undefined {
  const folded = foldCase(text)
  const found = [phrase, ...words].find((needle) => folded.includes(needle))
  if (!found) return undefined
  const at = folded.indexOf(found)
  const [start, end] = [Math.max(0, at - EXCERPT.before), at + found.length + EXCERPT.after]
  const whole = text.slice(start, end).replace(/\p{Surrogate}/gu, '')
  return `${start ? '…' : ''}${whole}${end < text.length ? '…' : ''}`
}
