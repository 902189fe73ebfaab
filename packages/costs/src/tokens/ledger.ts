import type { TokenPart } from '@dsh-debugger/protocol/costs'
import type { Rates } from './prices.ts'

/** What one owner was billed for one thing. Its tokens are shares of requests, and so not whole. */
export interface Account {
  owner: string
  part: TokenPart
  name: string | null
  cached: number
  uncached: number
  output: number
  cost: number
  /** Those of its tokens that have no price. */
  unpriced: number
  count: number
  /** Its size in the last request, for a section or a tool. */
  perRequest: number
  /** The last step at which it was added, or -1. */
  stepIndex: number
}

export type Kind = 'cached' | 'uncached' | 'output'

export function charge(account: Account, kind: Kind, tokens: number, rates: Rates): void {
  const rate = rates[kind]
  account[kind] += tokens
  if (rate === undefined) account.unpriced += tokens
  else account.cost += (tokens * rate) / 1e6
}

export class Ledger {
  readonly accounts: Account[] = []
  readonly #byName = new Map<string | null, Account[]>()

  account(owner: string, part: TokenPart, name: string | null = null): Account {
    const named = this.#byName.get(name) ?? []
    const known = named.find((account) => account.part === part && account.owner === owner)
    if (known) return known
    const empty = { cached: 0, uncached: 0, output: 0, cost: 0, unpriced: 0, count: 0, perRequest: 0, stepIndex: -1 }
    const account = { owner, part, name, ...empty }
    this.#byName.set(name, [...named, account])
    this.accounts.push(account)
    return account
  }
}
