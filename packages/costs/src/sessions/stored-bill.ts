/** A bill as the index holds it. Without the names of its accounts' fields it is half as long. */
import type { Bill } from '../tokens/bill.ts'
import type { Account } from '../tokens/ledger.ts'

/** Or why the session has none. */
export type Outcome = Bill | { problem: string }

type Packed = [
  Account['owner'],
  Account['part'],
  Account['name'],
  ...figures: [number, number, number, number, number, number, number, number],
]

const short = (tokens: number): number => Math.round(tokens * 1e6) / 1e6

export function pack(outcome: Outcome): string {
  if ('problem' in outcome) return JSON.stringify(outcome)
  const accounts = outcome.accounts.map(
    ({ owner, part, name, cached, uncached, output, cost, unpriced, count, perRequest, stepIndex }): Packed => [
      owner,
      part,
      name,
      short(cached),
      short(uncached),
      output,
      cost,
      short(unpriced),
      count,
      short(perRequest),
      stepIndex,
    ],
  )
  return JSON.stringify({ ...outcome, accounts })
}

export function unpack(text: string): Outcome {
  const stored: { problem: string } | (Omit<Bill, 'accounts'> & { accounts: Packed[] }) = JSON.parse(text)
  if ('problem' in stored) return stored
  const accounts = stored.accounts.map(
    ([owner, part, name, cached, uncached, output, cost, unpriced, count, perRequest, stepIndex]): Account => ({
      owner,
      part,
      name,
      cached,
      uncached,
      output,
      cost,
      unpriced,
      count,
      perRequest,
      stepIndex,
    }),
  )
  return { ...stored, accounts }
}
