import type { RunPerf, ToolRow, ToolStats } from '@dsh-debugger/protocol/sessions'
import type { Usage } from '@dsh-debugger/session-log'
import { failuresOf } from './failures.ts'
import { identify, type Run } from './run.ts'
import { total } from './sums.ts'

function statsOf(calls: ToolRow[]): ToolStats {
  const count = (test: (call: ToolRow) => unknown): number => calls.filter(test).length
  const durations = calls.flatMap(({ durationMs }) => durationMs ?? []).sort((a, b) => a - b)
  const percentile = (rank: number): number | null => durations[Math.ceil((rank * durations.length) / 100) - 1] ?? null
  const sum = total(durations, (ms) => ms)
  return {
    calls: calls.length,
    ok: count(({ status }) => status === 'ok'),
    failed: count(({ status }) => status === 'error'),
    pending: count(({ status }) => status === 'pending'),
    nonZeroExits: count(({ result }) => result?.exitCode),
    ms: {
      avg: sum === null ? null : sum / durations.length,
      p50: percentile(50),
      p90: percentile(90),
      p95: percentile(95),
    },
  }
}

export function perfOf(run: Run): RunPerf {
  const { rows, compactionUsages } = run.trajectory
  const turns = rows.filter((row) => row.kind === 'turn')
  const steps = rows.filter((row) => row.kind === 'step')
  const calls = rows.filter((row) => row.kind === 'tool')
  const billed: Partial<Usage>[] = steps
    .filter((step) => !step.inherited)
    .map((step): Partial<Usage> => ({
      input: step.inputTokens,
      cacheRead: step.cacheReadTokens,
      output: step.outputTokens,
    }))
    .concat(compactionUsages)
  const callsByTool = Map.groupBy(calls, ({ name }) => name)

  return {
    ...identify(run),
    turns: {
      count: turns.length,
      steps: steps.length,
      maxTokensEnds: turns.filter(({ reason }) => reason === 'max-tokens').length,
      retries: total(steps, (step) => step.retries) ?? 0,
    },
    tools: Object.fromEntries([...callsByTool].map(([name, group]) => [name, statsOf(group)])),
    tokens: {
      totalInput: total(billed, (usage) => usage.input),
      cacheRead: total(billed, (usage) => usage.cacheRead),
      totalOutput: total(billed, (usage) => usage.output),
    },
    timing: {
      llmMs: total(steps, (step) => step.modelMs),
      ttftMs: total(steps, (step) => step.ttftMs),
      ttftSteps: steps.filter((step) => step.ttftMs !== undefined).length,
      decodeMs: total(steps, (step) => step.decodeMs),
      decodeTokens: total(steps, (step) => (step.decodeMs === undefined ? undefined : step.outputTokens)),
      toolMs: total(calls, (call) => call.durationMs),
    },
    failures: failuresOf(rows),
  }
}
