import { DebuggerError } from '@dsh-debugger/protocol'
import { Automaton } from './automaton.ts'
import type { Span } from './span.ts'

const MIN_LENGTH = 6
const MAX_TOTAL_CHARS = 2_000_000
/** A longer value is known piece by piece. */
const PIECE = 512
/** So few are quicker to look for one by one than to build an automaton of. */
const FEW = 4
const COMMON = /^(?:password|passwd|postgres(?:ql)?|secret|example|testing|default|localhost|username|mongodb)$/i

const reversed = (text: string): string => text.split('').toReversed().join('')
/** It could be part of another word or number by chance. */
const isSlight = (value: string): boolean => /^(?:[A-Za-z][a-z]{0,8}|\d{1,9})$/.test(value)

/** As it is written in JSON, in JSON within JSON, in a URL and in XML. */
function spellingsOf(value: string): string[] {
  if (/^[\w.-]*$/.test(value)) return [value]
  const escaped = JSON.stringify(value).slice(1, -1)
  const inUrl = encodeURIComponent(value.toWellFormed())
  return [value, escaped, JSON.stringify(escaped).slice(1, -1), inUrl, value.replaceAll('&', '&amp;')]
}

function piecesOf(value: string): string[] {
  const lines = value.split(/\r?\n|\\+n/)
  const parts = lines.length > 1 ? lines.filter((line) => line.length >= 16 && !line.includes('-----')) : lines
  return parts.flatMap((part) =>
    Array.from({ length: Math.ceil(part.length / PIECE) }, (_, at) => {
      const start = Math.max(0, Math.min(at * PIECE, part.length - PIECE))
      return part.slice(start, start + PIECE)
    }),
  )
}

/** Whether this much of a secret, at the place where a text was cut, is more than chance. */
function isTelling(part: string, secret: string): boolean {
  if (part.length >= 12) return !/^\w+:\/\/[\w.:-]*\/?$/.test(part)
  if (/^[\d.:/-]*$|^[A-Za-z][a-z]*[\W_]*$/.test(part)) return part.length >= 6 && part.length * 2 >= secret.length
  return part.length >= 4 && !secret.includes('://')
}

/** The secrets met so far, to be found wherever else they stand. */
export class KnownSecrets {
  /** The kind of each, by spelling. */
  readonly #kinds = new Map<string, string>()
  /** The secret that each is a spelling or a piece of. */
  readonly #values = new Map<string, string>()
  readonly #added = new Set<string>()
  #chars = 0
  #forwards: Automaton | undefined
  #backwards: Automaton | undefined

  add(value: string, kind: string): void {
    if (value.length < MIN_LENGTH || this.#added.has(value) || COMMON.test(value)) return
    this.#added.add(value)
    for (const spelling of piecesOf(value).flatMap(spellingsOf)) {
      if (this.#kinds.has(spelling)) continue
      this.#kinds.set(spelling, kind)
      this.#values.set(spelling, value)
      this.#chars += spelling.length
      this.#forwards = this.#backwards = undefined
    }
    if (this.#chars > MAX_TOTAL_CHARS)
      throw new DebuggerError('limit-exceeded', 'It holds over 2 million characters of secrets, too many to mask.')
  }

  addAll(other: KnownSecrets): void {
    for (const [spelling, value] of other.#values) this.add(value, other.#kinds.get(spelling) ?? 'secret')
  }

  /** Also inside a longer word. */
  find(text: string): Span[] {
    if (text.length < MIN_LENGTH) return []
    if (this.#kinds.size <= FEW && !this.#kinds.keys().some((known) => text.includes(known))) return []
    const spans: Span[] = []
    this.#automaton().scan(text, (word, end) => {
      const start = end - word.length
      if (isSlight(word) && /[A-Za-z\d]/.test(text.charAt(start - 1) + text.charAt(end))) return
      spans.push(this.#span(word, start, end))
    })
    return spans
  }

  /** What is left of a secret where a preview was cut: at either end of the text, and beside an ellipsis. */
  findCut(text: string): Span[] {
    if (text.length < 4 || !this.#kinds.size) return []
    this.#backwards ??= new Automaton([...this.#kinds.keys()].map(reversed))
    const spans: Span[] = []
    let start = 0
    for (const piece of text.split('…')) {
      const end = start + piece.length
      const head = this.#automaton().scan(piece.slice(-PIECE))
      if (isTelling(head.through.slice(0, head.depth), head.through))
        spans.push(this.#span(head.through, end - head.depth, end))
      const tail = this.#backwards.scan(reversed(piece.slice(0, PIECE)))
      const secret = reversed(tail.through)
      if (isTelling(piece.slice(0, tail.depth), secret)) spans.push(this.#span(secret, start, start + tail.depth))
      const isCutTwice =
        start > 0 && end < text.length && piece.length >= 20 && piece.length < PIECE && !piece.includes(' ')
      const around = isCutTwice && this.#kinds.keys().find((known) => known.includes(piece))
      if (around) spans.push(this.#span(around, start, end))
      start = end + 1
    }
    return spans
  }

  #span(secret: string, start: number, end: number): Span {
    return { start, end, kind: this.#kinds.get(secret) ?? 'secret', value: this.#values.get(secret) }
  }

  #automaton(): Automaton {
    return (this.#forwards ??= new Automaton([...this.#kinds.keys()]))
  }
}
