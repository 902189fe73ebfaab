import type { Usage } from '@dsh-debugger/session-log'
import type { Entry, Request } from '@dsh-debugger/trajectory'
import { charge, type Account } from './ledger.ts'
import type { Piece, Pieces } from './pieces.ts'
import type { Rates } from './prices.ts'

/** Another model's tokenizer and template may take this many times our estimate. More is something that the log lacks. */
const MAX_SCALE = 1.6
const USUAL_SCALE = 1.1

/** Estimated tokens by account. */
class Stretch {
  readonly sizes = new Map<Account, number>()
  total = 0

  add(pieces: Iterable<Piece>, sign = 1): this {
    for (const [account, tokens] of pieces) {
      this.sizes.set(account, (this.sizes.get(account) ?? 0) + sign * tokens)
      this.total += sign * tokens
    }
    return this
  }
}

/** The tokens of a request that a broken cache would have held. */
export interface Rebilled {
  account: Account
  tokens: number
}

/** Whose the model's context is, from request to request. A step costs only what it changes. */
export class OwnedContext {
  /** The prompt and the tools. */
  head = new Stretch()
  readonly #pieces: Pieces
  readonly #unexplained: Account
  readonly #held = new Map<Entry, Piece[]>()
  readonly #history = new Stretch()
  /** What no request has had yet. */
  #fresh = new Stretch()
  #attachments = 0
  #tools: [key: unknown, pieces: Piece[]] = [undefined, []]
  #prompt: [key: unknown, pieces: Piece[]] = [undefined, []]

  constructor(pieces: Pieces, unexplained: Account) {
    this.#pieces = pieces
    this.#unexplained = unexplained
  }

  /** Returns the pieces that are new to it. */
  advance(request: Request): Piece[] {
    const { step, entries, kept, dropped } = request
    const promptEntry = entries[0]?.message.role === 'system' ? entries[0] : undefined
    const oldPrompt = this.#prompt[0]
    this.#followHead(request, promptEntry)
    if (dropped.length) this.#settle()
    for (const entry of dropped) {
      if (entry !== oldPrompt) this.#history.add(this.#held.get(entry) ?? [], -1)
      this.#attachments -= entry.message.attachments ?? 0
    }
    const added: Piece[] = []
    for (const entry of entries.slice(kept)) {
      if (entry === promptEntry) continue
      const known = this.#held.get(entry)
      const pieces = known ?? this.#pieces.ofEntry(entry, step)
      if (!known) added.push(...pieces)
      this.#held.set(entry, pieces)
      this.#fresh.add(pieces)
      this.#attachments += entry.message.attachments ?? 0
    }
    return added
  }

  /** The cache holds the start of a request. What it lost comes next, and then what is new. */
  bill({ input, cacheRead = 0 }: Usage, rates: Rates, rebilled?: Rebilled): void {
    const estimate = this.head.total + this.#history.total + this.#fresh.total
    const fits = input <= estimate * (this.#attachments ? USUAL_SCALE : MAX_SCALE)
    const scale = fits && estimate ? input / estimate : USUAL_SCALE
    const lostUntil = Math.min(input, cacheRead + (rebilled?.tokens ?? 0))
    if (rebilled) charge(rebilled.account, 'uncached', lostUntil - cacheRead, rates)

    let start = 0
    function share(pieces: Iterable<Piece>, total: number): void {
      if (total < 1e-6) return
      const end = start + total * scale
      const cached = Math.max(0, Math.min(end, cacheRead) - start) / total
      const uncached = Math.max(0, end - Math.max(start, lostUntil)) / total
      for (const [account, tokens] of pieces) {
        if (cached) charge(account, 'cached', tokens * cached, rates)
        if (uncached) charge(account, 'uncached', tokens * uncached, rates)
      }
      start = end
    }
    const lacking = fits ? 0 : input / scale - estimate
    share(this.head.sizes, this.head.total)
    share([[this.#unexplained, lacking]], lacking)
    share(this.#history.sizes, this.#history.total)
    share(this.#fresh.sizes, this.#fresh.total)
    this.#settle()
  }

  #settle(): void {
    this.#history.add(this.#fresh.sizes)
    this.#fresh = new Stretch()
  }

  #followHead({ step }: Request, promptEntry: Entry | undefined): void {
    const { system, tools } = step.header ?? {}
    const prompt = system ?? promptEntry
    if (tools === this.#tools[0] && prompt === this.#prompt[0]) return
    if (tools !== this.#tools[0]) this.#tools = [tools, this.#pieces.ofTools(tools ?? [], step)]
    if (prompt !== this.#prompt[0])
      this.#prompt = [prompt, this.#pieces.ofPrompt(system ?? promptEntry?.message.text ?? '', step)]
    this.head = new Stretch().add(this.#prompt[1]).add(this.#tools[1])
  }
}
