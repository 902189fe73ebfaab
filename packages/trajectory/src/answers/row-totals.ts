import type { Row, RunPerf, TokenTotals, ToolRow, ToolStats } from '@dsh-debugger/protocol/sessions'
import { total } from '../sums.ts'
import { failuresOf } from './failures.ts'
import { tokenTotals } from './totals.ts'

/** The part of `perf` that rows alone give. */
export type RowTotals = Pick<RunPerf, 'turns' | 'tools' | 'timing' | 'failures'> & { tokens: TokenTotals }

export function spreadOf(durations: number[]): ToolStats['ms'] {
  const sorted = durations.toSorted((a, b) => a - b)
  const percentile = (rank: number): number | null => sorted[Math.ceil((rank * sorted.length) / 100) - 1] ?? null
  const sum = total(sorted, (ms) => ms)
  return {
    avg: sum === null ? null : sum / sorted.length,
    p50: percentile(50),
    p90: percentile(90),
    p95: percentile(95),
  }
}

export const successRate = (ok: number, failed: number): number | null => (ok + failed ? ok / (ok + failed) : null)

function statsOf(calls: ToolRow[]): ToolStats {
  const count = (test: (call: ToolRow) => unknown): number => calls.filter(test).length
  const ok = count(({ status }) => status === 'ok')
  const failed = count(({ status }) => status === 'error')
  return {
    calls: calls.length,
    ok,
    failed,
    pending: count(({ status }) => status === 'pending'),
    nonZeroExits: count(({ result }) => result?.exitCode),
    successRate: successRate(ok, failed),
    ms: spreadOf(calls.flatMap(({ durationMs }) => durationMs ?? [])),
  }
}

export function rowTotals(rows: Row[]): RowTotals {
  const turns = rows.filter((row) => row.kind === 'turn')
  const steps = rows.filter((row) => row.kind === 'step')
  const calls = rows.filter((row) => row.kind === 'tool')
  return {
    turns: {
      count: turns.length,
      steps: steps.length,
      maxTokensEnds: turns.filter(({ reason }) => reason === 'max-tokens').length,
      retries: total(steps, (step) => step.retries) ?? 0,
      compactions: rows.filter(({ kind }) => kind === 'compaction').length,
      inheritedSteps: steps.filter(({ inherited }) => inherited).length,
    },
    tools: Object.fromEntries(
      [...Map.groupBy(calls, ({ name }) => name)].map(([name, group]) => [name, statsOf(group)]),
    ),
    tokens: tokenTotals(rows),
    timing: {
      llmMs: total(steps, (step) => step.modelMs),
      ttftMs: total(steps, (step) => step.ttftMs),
      ttftSteps: steps.filter((step) => step.ttftMs !== undefined).length,
      decodeMs: total(steps, (step) => step.decodeMs),
      decodeTokens: total(steps, (step) => (step.decodeMs === undefined ? undefined : step.outputTokens)),
      // A nested call runs within the time of the call that made it.
      toolMs: total(calls, (call) => (call.parentCallId === undefined ? call.durationMs : undefined)),
    },
    failures: failuresOf(rows),
  }
}
