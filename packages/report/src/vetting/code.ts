import { setImmediate as nextTurn } from 'node:timers/promises'
import { escaped, literal, sourceOf } from '@dsh-debugger/cordis-internals'
import { templatesIn, type Template } from './templates.ts'

const MAX_TOTAL_CHARS = 64 << 20
/** Parsing holds the host's event loop, one file at a time. */
const MAX_PARSED_CHARS = 2 << 20
const MAX_PARSED_FILES = 30
const MAX_RUNS = 60

/** Two words in a row, or a few signs of a script that has no spaces. A file with none cannot have made the text. */
function runsOf(text: string): string[] {
  const runs = [...text.matchAll(/(?=\b([a-z]{2,}:? [a-z]{2,})|([^\p{ASCII}]{2}))/giu)].map(([, a, b]) => a ?? b ?? '')
  return [...new Set([/^[^ ]{1,12}/.exec(text)?.[0] ?? '', ...runs])].filter(Boolean).slice(0, MAX_RUNS)
}

/** Source files, as evidence that a text or a name is a programmer's and not the user's. Read at the first question. */
export class Code {
  readonly #files: () => string[]
  readonly #templates = new Map<string, Template[]>()
  #sources: Promise<string[]> | undefined

  constructor(files: () => string[]) {
    this.#files = files
  }

  /** Those of the files that share most with the text. */
  async templatesLike(text: string): Promise<Template[]> {
    const runs = runsOf(text)
    const scored: { source: string; shared: number }[] = []
    for (const source of await this.#read()) {
      const shared = source.length > MAX_PARSED_CHARS ? 0 : runs.filter((run) => source.includes(run)).length
      if (shared) scored.push({ source, shared })
      await nextTurn()
    }
    scored.sort((a, b) => b.shared - a.shared)
    const likely = scored.filter(({ shared }) => shared * 2 >= (scored[0]?.shared ?? 0)).slice(0, MAX_PARSED_FILES)
    for (const { source } of likely) {
      if (!this.#templates.has(source)) this.#templates.set(source, templatesIn(source))
      await nextTurn()
    }
    return likely.flatMap(({ source }) => this.#templates.get(source) ?? [])
  }

  /** As a whole string. */
  hasLiteral(text: string): Promise<boolean> {
    return this.#has(text, new RegExp(literal(text)))
  }

  /** As code has it, which a word in a comment or a message seldom is. */
  hasIdentifier(name: string): Promise<boolean> {
    const word = escaped(name)
    const uses = [
      `[.{(\\[=!]\\s?${word}(?![\\w$])`,
      `(?<![\\w$])${word}(?:[(\\[:;,)]|\\??\\.\\w|\\s?[=}]|$)`,
      `class ${word}\\b`,
    ]
    return this.#has(name, new RegExp(uses.join('|'), 'm'))
  }

  /** Anywhere. */
  hasText(text: string): Promise<boolean> {
    return this.#has(text, /^/)
  }

  async #has(text: string, pattern: RegExp): Promise<boolean> {
    return (await this.#read()).some((source) => source.includes(text) && pattern.test(source))
  }

  #read(): Promise<string[]> {
    const read = async (): Promise<string[]> => {
      const sources: string[] = []
      let total = 0
      for (const file of new Set(this.#files())) {
        const source = sourceOf(file)
        if ((total += source.length) > MAX_TOTAL_CHARS) break
        sources.push(source)
        await nextTurn()
      }
      return sources
    }
    return (this.#sources ??= read())
  }
}
