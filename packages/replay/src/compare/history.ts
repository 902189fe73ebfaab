import { kindOfProducer } from '@dsh-debugger/session-log'
import type { Entry, Request } from '@dsh-debugger/trajectory'
import type { OwnValues } from '../values/own-values.ts'

export const isContext = ({ message }: Entry): boolean => kindOfProducer(message.source) === 'context'

/** The prompt and the tools are compared as they stand, and so not again by the messages that tell of them. */
export function counts({ message: { role, source, isEmpty } }: Entry): boolean {
  return !isEmpty && role !== 'system' && role !== 'developer' && kindOfProducer(source) !== 'circumstance'
}

/** Those of one side's messages that two runs are compared by. */
export class History {
  readonly entries: Entry[] = []
  readonly #own: OwnValues
  /** How much of the last request has been taken in, and is still there. */
  #taken = 0
  #isCut = false
  #context: string | undefined

  constructor(own: OwnValues) {
    this.#own = own
  }

  /** To be told of every request, compared or not. */
  follow({ kept }: Request): void {
    if (kept < this.#taken) this.#isCut = true
  }

  /** Returns how many of its entries were there before. */
  catchUp({ entries }: Request): number {
    if (this.#isCut) [this.entries.length, this.#taken, this.#context, this.#isCut] = [0, 0, undefined, false]
    const known = this.entries.length
    for (const entry of entries.slice(this.#taken).filter(counts)) {
      // A host that is started again, on another port, states the whole context again.
      const context = isContext(entry) ? this.#own.timeless(entry.message.text) : undefined
      if (context === undefined || context !== this.#context) this.entries.push(entry)
      this.#context = context ?? this.#context
    }
    this.#taken = entries.length
    return known
  }
}
