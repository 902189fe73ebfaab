import type { Row, ToolStats } from '@dsh-debugger/protocol/sessions'
import { MAX_SAMPLES } from '../answers/failures.ts'
import { rowTotals, spreadOf, successRate, type RowTotals } from '../answers/row-totals.ts'
import { stepByStep } from './step-by-step.ts'

/** A tool's percentiles are of this many of its latest calls. */
const MAX_DURATIONS = 100

export interface Running {
  totals: RowTotals
  durations: [tool: string, ms: number[]][]
}

function sum<Figures extends Record<string, number | null>>(a: Figures, b: Figures): Figures {
  const added = Object.entries(b).map(([name, figure]) => [name, figure === null ? a[name] : figure + (a[name] ?? 0)])
  return Object.fromEntries(added)
}

function addFailures(a: RowTotals['failures'], b: RowTotals['failures']): RowTotals['failures'] {
  return [...Map.groupBy([...a, ...b], ({ category }) => JSON.stringify(category)).values()]
    .map((alike) =>
      alike.reduce((first, second) => ({
        ...first,
        count: first.count + second.count,
        sampleSeqs: [...first.sampleSeqs, ...second.sampleSeqs].slice(0, MAX_SAMPLES),
      })),
    )
    .sort((first, second) => second.count - first.count)
}

function addRows({ totals, durations: earlier }: Running, rows: Row[]): Running {
  const added = rowTotals(rows)
  const durations = new Map(earlier)
  for (const row of rows) {
    if (row.kind === 'tool' && row.durationMs !== undefined)
      durations.set(row.name, [...(durations.get(row.name) ?? []), row.durationMs].slice(-MAX_DURATIONS))
  }
  const tools = new Map(Object.entries(totals.tools))
  const countsOf = ({ ms: _ms, successRate: _rate, ...counts }: ToolStats): typeof counts => counts
  for (const [name, stats] of Object.entries(added.tools)) {
    const known = tools.get(name)
    const counts = known ? sum(countsOf(known), countsOf(stats)) : countsOf(stats)
    tools.set(name, {
      ...counts,
      successRate: successRate(counts.ok, counts.failed),
      ms: spreadOf(durations.get(name) ?? []),
    })
  }
  return {
    durations: [...durations],
    totals: {
      turns: sum(totals.turns, added.turns),
      tools: Object.fromEntries(tools),
      tokens: sum(totals.tokens, added.tokens),
      timing: sum(totals.timing, added.timing),
      failures: addFailures(totals.failures, added.failures),
    },
  }
}

const NOTHING: Running = { totals: rowTotals([]), durations: [] }

export const perfProjection = stepByStep('trajectoryDebug/perf', NOTHING, addRows, ({ totals }) => totals)
