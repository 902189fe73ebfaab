import type { PriceTable, RunPerf, ToolRow, ToolStats } from '@dsh-debugger/protocol/sessions'
import type { Call } from '../fold/model.ts'
import { descendantsOf, identify, type Run } from '../run.ts'
import { total } from '../sums.ts'
import { contextOf } from './context.ts'
import { failuresOf } from './failures.ts'
import { costOf, tokenTotals } from './totals.ts'

const CHARS_PER_TOKEN = 4

export interface PerfOptions {
  prices?: PriceTable
  /** The most entries in `tokens.byStep`. */
  steps?: number
}

function statsOf(calls: ToolRow[]): ToolStats {
  const count = (test: (call: ToolRow) => unknown): number => calls.filter(test).length
  const durations = calls.flatMap(({ durationMs }) => durationMs ?? []).sort((a, b) => a - b)
  const percentile = (rank: number): number | null => durations[Math.ceil((rank * durations.length) / 100) - 1] ?? null
  const sum = total(durations, (ms) => ms)
  const ok = count(({ status }) => status === 'ok')
  const failed = count(({ status }) => status === 'error')
  return {
    calls: calls.length,
    ok,
    failed,
    pending: count(({ status }) => status === 'pending'),
    nonZeroExits: count(({ result }) => result?.exitCode),
    successRate: ok + failed ? ok / (ok + failed) : null,
    ms: {
      avg: sum === null ? null : sum / durations.length,
      p50: percentile(50),
      p90: percentile(90),
      p95: percentile(95),
    },
  }
}

function tokensOf(calls: Call[]): { input: number; output: number } {
  const seen = calls.filter(({ row }) => !row.inherited && row.parentCallId === undefined)
  const estimate = (length: (call: Call) => number): number => Math.ceil((total(seen, length) ?? 0) / CHARS_PER_TOKEN)
  return { input: estimate((call) => call.result?.text.length ?? 0), output: estimate((call) => call.arguments.length) }
}

export function perfOf(run: Run, { prices, steps: maxSteps = Infinity }: PerfOptions = {}): RunPerf {
  const { rows } = run.trajectory
  const turns = rows.filter((row) => row.kind === 'turn')
  const steps = run.trajectory.steps.map(({ row }) => row)
  const own = steps.filter(({ inherited }) => !inherited)
  const calls = run.trajectory.steps.flatMap((step) => step.calls)
  const byTool = <Value>(summarize: (calls: Call[]) => Value): Record<string, Value> =>
    Object.fromEntries([...Map.groupBy(calls, ({ row }) => row.name)].map(([name, group]) => [name, summarize(group)]))
  const totals = tokenTotals(rows)
  const subagents = descendantsOf(run)

  return {
    ...identify(run),
    turns: {
      count: turns.length,
      steps: steps.length,
      maxTokensEnds: turns.filter(({ reason }) => reason === 'max-tokens').length,
      retries: total(steps, (step) => step.retries) ?? 0,
      compactions: rows.filter(({ kind }) => kind === 'compaction').length,
      inheritedSteps: steps.length - own.length,
    },
    tools: byTool((group) => statsOf(group.map(({ row }) => row))),
    tokens: {
      ...totals,
      byStep: own.slice(0, maxSteps).map(({ stepIndex, inputTokens, cacheReadTokens, outputTokens }) => ({
        stepIndex,
        input: inputTokens ?? null,
        cacheRead: cacheReadTokens ?? null,
        output: outputTokens ?? null,
      })),
      byStepTruncated: own.length > maxSteps,
      byToolType: byTool(tokensOf),
    },
    cost: costOf(totals, prices),
    context: contextOf(run.trajectory),
    subagents: { count: subagents.length, ...tokenTotals(subagents.flatMap(({ trajectory }) => trajectory.rows)) },
    timing: {
      llmMs: total(steps, (step) => step.modelMs),
      ttftMs: total(steps, (step) => step.ttftMs),
      ttftSteps: steps.filter((step) => step.ttftMs !== undefined).length,
      decodeMs: total(steps, (step) => step.decodeMs),
      decodeTokens: total(steps, (step) => (step.decodeMs === undefined ? undefined : step.outputTokens)),
      // A nested call runs within the time of the call that made it.
      toolMs: total(calls, ({ row }) => (row.parentCallId === undefined ? row.durationMs : undefined)),
    },
    failures: failuresOf(rows),
  }
}
