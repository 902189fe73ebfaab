import type { RunPerf } from '@dsh-debugger/protocol/sessions'
import type { VNode } from 'preact'
import { useText } from '../environment.ts'
import { figure } from '../kit/format.ts'

export function Totals({ perf: { turns, tools, tokens } }: { perf: RunPerf }): VNode {
  const { run: text, unknown } = useText()
  const sum = (field: 'calls' | 'failed'): number =>
    Object.values(tools).reduce((total, tool) => total + tool[field], 0)
  const { totalInput, cacheRead, totalOutput } = tokens
  const totals: [label: string, value: string | undefined, bad?: boolean][] = [
    [text.turns, figure(turns.count)],
    [text.steps, figure(turns.steps)],
    [text.calls, figure(sum('calls'))],
    [text.failed, figure(sum('failed')), sum('failed') > 0],
    [text.inputTokens, figure(totalInput)],
    [text.cached, totalInput && cacheRead !== null ? `${Math.round((100 * cacheRead) / totalInput)}%` : undefined],
    [text.outputTokens, figure(totalOutput)],
  ]
  return (
    <dl class="dbg-totals">
      {totals.map(([label, value, bad]) => (
        <div class={bad ? 'dbg-bad' : undefined}>
          <dt>{label}</dt>
          <dd title={value ? undefined : unknown}>{value ?? '–'}</dd>
        </div>
      ))}
    </dl>
  )
}
