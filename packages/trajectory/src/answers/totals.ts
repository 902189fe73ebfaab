import type { PriceTable, Row, RunPerf, TokenTotals } from '@dsh-debugger/protocol/sessions'
import { total } from '../sums.ts'

/** Every billed attempt and compaction request, by default without what a fork inherited. */
export function tokenTotals(rows: Row[], { inherited = false }: { inherited?: boolean } = {}): TokenTotals {
  const billed = rows
    .filter((row) => row.kind === 'step' || row.kind === 'compaction')
    .filter((row) => inherited || !row.inherited)
  return {
    totalInput: total(billed, (row) => row.inputTokens),
    cacheRead: total(billed, (row) => row.cacheReadTokens),
    totalOutput: total(billed, (row) => row.outputTokens),
  }
}

/** A figure is null where its tokens or its price is unknown. */
export function costOf({ totalInput, cacheRead, totalOutput }: TokenTotals, prices: PriceTable = {}): RunPerf['cost'] {
  const { inputPerMillion, cachedInputPerMillion = inputPerMillion, outputPerMillion, currency = 'USD' } = prices
  if (cachedInputPerMillion === undefined && outputPerMillion === undefined) return null
  const price = (tokens: number | null, perMillion?: number): number | null =>
    tokens === null || perMillion === undefined ? null : (tokens * perMillion) / 1e6
  const cachedInput = price(cacheRead, cachedInputPerMillion)
  const uncached = price(totalInput === null ? null : totalInput - (cacheRead ?? 0), inputPerMillion)
  const input = uncached === null ? null : uncached + (cachedInput ?? 0)
  const output = price(totalOutput, outputPerMillion)
  return { input, cachedInput, output, total: input === null || output === null ? null : input + output, currency }
}
