import { rowStatus, rowSummary, type Row } from '@dsh-debugger/protocol/sessions'
import type { Signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { useText } from '../environment.ts'
import { figure } from '../kit/format.ts'
import { Table, type Column } from '../kit/Table.tsx'
import { duration, rowName, RowStatus } from './row-parts.tsx'

interface Span {
  start: number
  end: number
}

/** Each turn has a scale of its own, or the pauses between turns would squeeze every bar to nothing. */
function spansByTurn(rows: Row[]): Map<number, Span> {
  const spans = new Map<number, Span>()
  for (const { turn, time, durationMs = 0 } of rows) {
    if (time === undefined) continue
    const { start, end } = spans.get(turn) ?? { start: time, end: time }
    spans.set(turn, { start: Math.min(start, time), end: Math.max(end, time + durationMs) })
  }
  return spans
}

function Bar({ row, span }: { row: Row; span: Span | undefined }): VNode | null {
  if (!span || row.time === undefined || row.kind === 'turn') return null
  const percent = (ms: number): string => `${(100 * ms) / Math.max(span.end - span.start, 1)}%`
  const length = row.durationMs ?? span.end - row.time
  // The solid part of a step's bar is the model's; the rest is its tools'.
  const solid = row.kind === 'step' && row.modelMs !== undefined && length ? row.modelMs / length : 1
  return (
    <span class="dbg-track">
      <span
        class={`dbg-bar dbg-bar-${row.kind} dbg-${rowStatus(row).tone}`}
        style={{ left: percent(row.time - span.start), width: percent(length), '--dbg-solid': `${100 * solid}%` }}
      />
    </span>
  )
}

function tokensOf(row: Row): string | undefined {
  if (row.kind !== 'step' || row.inputTokens === undefined) return undefined
  return `${figure(row.inputTokens)} / ${figure(row.outputTokens)}`
}

export function RunTable({
  all,
  rows,
  selected,
}: {
  all: Row[]
  rows: Row[]
  selected: Signal<number | undefined>
}): VNode {
  const text = useText().run
  const spans = useMemo(() => spansByTurn(all), [all])
  const status = (row: Row): VNode => (
    <>
      <RowStatus row={row} />
      {row.kind === 'step' && row.retries && <span class="dbg-aside">{text.retried(row.retries)}</span>}
    </>
  )
  const columns: Column<Row>[] = [
    { title: text.row, width: '132px', cell: (row) => <span class="dbg-row-name">{rowName(row, text)}</span> },
    {
      title: text.detail,
      width: 'minmax(80px, 3fr)',
      cell: (row) => <span class="dbg-row-text">{rowSummary(row)}</span>,
    },
    { title: text.status, width: '148px', cell: status },
    { title: text.tokens, width: '124px', numeric: true, optional: true, cell: tokensOf },
    { title: text.time, width: '76px', numeric: true, cell: (row) => duration(row.durationMs) },
    {
      title: text.timeline,
      width: 'minmax(100px, 1.4fr)',
      optional: true,
      cell: (row) => <Bar row={row} span={spans.get(row.turn)} />,
    },
  ]
  return (
    <Table
      label={text.title}
      items={rows}
      columns={columns}
      keyOf={({ seq }) => seq}
      classOf={({ kind, inherited }) => `dbg-${kind}${inherited ? ' dbg-context' : ''}`}
      selected={selected.value}
      onSelect={(seq) => (selected.value = seq)}
    />
  )
}
