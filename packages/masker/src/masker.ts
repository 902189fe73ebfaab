import type { Masked } from '@dsh-debugger/protocol/sessions'
import { bareValuesIn, envValuesIn } from './env-files.ts'
import { homePathReplacer } from './home-paths.ts'
import { KnownSecrets } from './known.ts'
import { secrecyOf } from './names.ts'
import { RULES } from './rules/index.ts'
import type { Span } from './span.ts'
import { isOrdinary, isPath, isSecretValue, looksRandom } from './values.ts'
import { mapTexts, type Place } from './walk.ts'

/** What is known before any text is seen. */
export interface Credentials {
  /** Each is a secret. */
  values?: string[]
  /** Plain data, such as an environment or a config, in which names and shapes tell the secrets. */
  settings?: unknown
}

export interface MaskerOptions {
  credentials?: Credentials
  /** Home folders become `~`. */
  homePaths?: boolean
}

/** No rule finds anything in a shorter text, or in one plain word. */
const PLAIN = /^(?:[^]{0,4}|[a-zA-Z_-]{0,15})$/
/** What a reader goes by or hands back. A known value in one is chance, and masking it would break the whole. */
const IDENTITY =
  /^(?:id|\w+Ids?|parentSession|\w*[dD]igest|\w*[cC]ursor|kind|role|type|status|source|path|savedTo|run)$/
/** Of a sentence or a cookie header, the words that are secrets by themselves. */
const INNER_WORDS = /[^\s;=:()[\]{}<>]{12,}/g

/** Short texts in which no rule found anything. Labels and states come again and again. */
const clean = new Set<string>()
const MAX_CLEAN = { texts: 2000, chars: 80 }

function spansIn(text: string): Span[] {
  const isShort = text.length <= MAX_CLEAN.chars
  if (PLAIN.test(text) || (isShort && clean.has(text))) return []
  const found = RULES.flatMap((rule) => [...rule(text)])
  if (clean.size === MAX_CLEAN.texts) clean.clear()
  if (isShort && !found.length) clean.add(text)
  return found
}

/** Masks text and plain data, and remembers each secret, so that it also knows one that stands alone. */
export class Masker {
  readonly #known = new KnownSecrets()
  /** What the rules found, for the few texts in which they found something. */
  readonly #spans = new Map<string, Span[]>()
  /** Each masked value, with its kind. */
  readonly #masked = new Map<string, string>()
  readonly #hideHomes: ((text: string) => string) | undefined

  constructor({ credentials, homePaths }: MaskerOptions = {}) {
    if (homePaths) this.#hideHomes = homePathReplacer((path) => (this.#masked.set(path, 'home-path'), '~'))
    for (const value of credentials?.values ?? []) if (!isPath(value)) this.#known.add(value, 'credential')
    this.learn(credentials?.settings)
  }

  /** How many different values of each kind were masked. */
  masked(): Masked[] {
    const byKind = Map.groupBy(this.#masked.values(), (kind) => kind)
    return [...byKind].map(([kind, { length }]) => ({ kind, count: length })).sort((a, b) => (a.kind < b.kind ? -1 : 1))
  }

  learnFrom(other: Masker): void {
    this.#known.addAll(other.#known)
  }

  /** Notes the secrets in plain data, and changes nothing. */
  learn(value: unknown): void {
    mapTexts(value, (text, place) => {
      const found = this.#spans.get(text) ?? spansIn(text)
      if (found.length) this.#spans.set(text, found)
      for (const { start, end, kind, isLocal } of [...found, ...namedSpan(text, place)])
        if (!isLocal) this.#remember(text.slice(start, end), kind)
      return text
    })
  }

  /** Notes the long values in what a tool read. `isEnvFile` says that the call named a `.env` file. */
  learnToolOutput(value: unknown, isEnvFile: boolean): void {
    mapTexts(value, (text, { isFree }) => {
      // A call's own arguments are free, and their words are no values.
      const bare = isEnvFile && !isFree ? bareValuesIn(text) : []
      for (const found of [...envValuesIn(text, isEnvFile), ...bare]) this.#known.add(found, 'env-value')
      return text
    })
  }

  /** Masks data that `learn` has seen. Learn all parts first, since a secret may stand alone before it is named. */
  apply<Value>(value: Value): Value {
    return mapTexts(value, (text, place) => this.#mask(text, place)) as Value
  }

  /** Plain data with every text in it masked. The original is not changed. */
  data<Value>(value: Value): Value {
    this.learn(value)
    return this.apply(value)
  }

  /** Likewise, for data that has previews and quotes, which may have been cut in the middle of a secret. */
  answer<Value>(value: Value): Value {
    this.learn(value)
    return mapTexts(value, (text, place) => this.#mask(text, place, true)) as Value
  }

  text(text: string): string {
    return this.data(text)
  }

  #remember(value: string, kind: string): void {
    this.#known.add(value, kind)
    if (kind === 'private-key' || !/[ ;=([{<]/.test(value)) return
    for (const word of value.match(INNER_WORDS) ?? []) if (looksRandom(word)) this.#known.add(word, kind)
  }

  #mask(text: string, place: Place, mayBeCut = false): string {
    const isIdentity = !place.isFree && IDENTITY.test(place.key)
    const spans = [
      ...(this.#spans.get(text) ?? []),
      ...namedSpan(text, place),
      ...(isIdentity ? [] : this.#known.find(text)),
      ...(isIdentity || !mayBeCut ? [] : this.#known.findCut(text)),
    ].sort((a, b) => a.start - b.start || b.end - a.end)
    let [masked, done] = ['', 0]
    for (const { start, end, kind, value = text.slice(start, end) } of spans) {
      if (start >= done) {
        if (!this.#masked.has(value)) this.#masked.set(value, kind)
        masked += `${text.slice(done, start)}[REDACTED:${this.#masked.get(value)}]`
      }
      done = Math.max(done, end)
    }
    masked += text.slice(done)
    return this.#hideHomes?.(masked) ?? masked
  }
}

/** The whole of a text whose key names a secret. */
function namedSpan(text: string, { key }: Place): Span[] {
  const secrecy = /^(?:set-)?cookie$/i.test(key) ? 'token' : secrecyOf(key)
  if (!secrecy || isOrdinary(key, text)) return []
  const start = /^(?:Bearer|Basic|Token) /i.exec(text)?.[0].length ?? 0
  return isSecretValue(text.slice(start), secrecy) ? [{ start, end: text.length, kind: 'secret' }] : []
}
