import type { PriceTable, RunPerf } from '@dsh-debugger/protocol/sessions'
import { runPlugins } from '../attribution/blame.ts'
import type { Call } from '../fold/model.ts'
import { descendantsOf, identify, type Run } from '../run.ts'
import { total } from '../sums.ts'
import { CHARS_PER_TOKEN, contextOf } from './context.ts'
import { rowTotals } from './row-totals.ts'
import { costOf, tokenTotals } from './totals.ts'

export interface PerfOptions {
  prices?: PriceTable
  /** The most entries in `tokens.byStep`. */
  steps?: number
}

function tokensOf(calls: Call[]): { input: number; output: number } {
  const seen = calls.filter(({ row }) => !row.inherited && row.parentCallId === undefined)
  const estimate = (length: (call: Call) => number): number => Math.ceil((total(seen, length) ?? 0) / CHARS_PER_TOKEN)
  return { input: estimate((call) => call.result?.text.length ?? 0), output: estimate((call) => call.arguments.length) }
}

export function perfOf(run: Run, { prices, steps: maxSteps = Infinity }: PerfOptions = {}): RunPerf {
  const { rows, steps } = run.trajectory
  const totals = rowTotals(rows)
  const own = steps.map(({ row }) => row).filter(({ inherited }) => !inherited)
  const byTool = Map.groupBy(
    steps.flatMap(({ calls }) => calls),
    ({ row }) => row.name,
  )
  const subagents = descendantsOf(run)
  return {
    ...identify(run),
    ...totals,
    tokens: {
      ...totals.tokens,
      byStep: own.slice(0, maxSteps).map(({ stepIndex, inputTokens, cacheReadTokens, outputTokens }) => ({
        stepIndex,
        input: inputTokens ?? null,
        cacheRead: cacheReadTokens ?? null,
        output: outputTokens ?? null,
      })),
      byStepTruncated: own.length > maxSteps,
      byToolType: Object.fromEntries([...byTool].map(([name, calls]) => [name, tokensOf(calls)])),
    },
    cost: costOf(totals.tokens, prices),
    context: contextOf(run.trajectory),
    plugins: runPlugins(run),
    subagents: { count: subagents.length, ...tokenTotals(subagents.flatMap(({ trajectory }) => trajectory.rows)) },
  }
}
