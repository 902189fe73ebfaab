import { homedir } from 'node:os'
import { HOME_PATHS, SECRET_NAME, SECRETS } from '@dsh-debugger/protocol/secrets'
import type { Masked } from '@dsh-debugger/protocol/sessions'
import { parseArguments } from '@dsh-debugger/trajectory'

const WORDS = [/[^\s"'`\\,;&=:()<>[\]{}]{8,}/g, /[\w+-]{8,}/g]
const HOME = 'home-path'

/** Masks text, and remembers each secret, so that it also knows one that later stands alone. */
export class Masker {
  /** Each masked value, with its kind. */
  readonly #found = new Map<string, string>()
  /** Those too unlike a word to be one by chance. */
  readonly #known = new Map<string, string>()
  readonly #home = homedir()

  get knownCount(): number {
    return this.#known.size
  }

  masked(): Masked[] {
    const byKind = Map.groupBy(this.#found.values(), (kind) => kind)
    return [...byKind].map(([kind, { length }]) => ({ kind, count: length })).sort((a, b) => (a.kind < b.kind ? -1 : 1))
  }

  text(original: string): string {
    let text = original
    for (const { kind, pattern, isHarmless } of SECRETS) {
      text = text.replace(pattern, (value) => (isHarmless?.(value) ? value : this.#hide(kind, value)))
    }
    for (const word of this.#known.size ? WORDS : [])
      text = text.replace(word, (value) => this.#known.get(value) ?? value)
    text = text.replace(HOME_PATHS, (path) => this.#hide(HOME, path))
    // A home in an unusual place. One as short as /app would match too much else.
    return this.#home.length > 5 ? text.replaceAll(this.#home, (path) => this.#hide(HOME, path)) : text
  }

  /** A copy of plain data, with every text in it masked. */
  data<Value>(value: Value): Value {
    return this.#walk(value, '') as Value
  }

  #hide(kind: string, value: string): string {
    if (!this.#found.has(value)) this.#found.set(value, kind)
    if (kind === HOME) return '~'
    const mask = `[REDACTED:${this.#found.get(value)}]`
    if (/\d/.test(value) || value.length >= 20) this.#known.set(value, mask)
    return mask
  }

  #walk(value: unknown, key: string): unknown {
    if (typeof value === 'string') {
      if (key === 'arguments') return this.#arguments(value)
      const text = this.text(value)
      return text === value && value.length >= 4 && SECRET_NAME.test(key) ? this.#hide('secret', value) : text
    }
    if (Array.isArray(value)) return value.map((item) => this.#walk(item, key))
    if (typeof value !== 'object' || value === null) return value
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [this.#key(name), this.#walk(inner, name)]))
  }

  #key(name: string): string {
    return /^[a-zA-Z]{0,19}$/.test(name) ? name : this.text(name)
  }

  /** Masked value by value, so that they stay valid JSON. */
  #arguments(raw: string): string {
    const parsed = parseArguments(raw)
    if (typeof parsed === 'string') return this.text(raw)
    const masked = JSON.stringify(this.#walk(parsed, ''))
    return masked === JSON.stringify(parsed) ? raw : masked
  }
}
