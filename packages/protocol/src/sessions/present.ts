import { formatDuration, type Block, type Cell } from '../blocks.ts'
import { presentPage } from '../page.ts'
import type { FailureCategory, ReadWarning, RunPerf, RunRows } from './reports.ts'
import { rowStatus, rowSummary } from './row-summary.ts'
import type { Row } from './rows.ts'

const duration = (ms: number | null | undefined): Cell => (typeof ms === 'number' ? formatDuration(ms) : null)

const presentWarnings = (warnings: ReadWarning[]): Block[] =>
  warnings.map(({ message }) => ({ kind: 'note', tone: 'warn', text: message }))

function rowCells(row: Row): Cell[] {
  const name =
    row.kind === 'turn' ? `Turn ${row.turn}` : row.kind === 'step' ? `  Step ${row.stepIndex}` : `    ${row.name}`
  const { label, tone } = rowStatus(row)
  const tokens = row.kind === 'step' ? [row.inputTokens, row.outputTokens] : ['', '']
  return [row.seq, name, { text: label, tone }, duration(row.durationMs), ...tokens, rowSummary(row)]
}

export function presentRows(run: RunRows): Block[] {
  const columns = ['Seq', 'Row', 'Status', 'Time', 'In', 'Out', 'Detail']
  const alignRight = ['Seq', 'Time', 'In', 'Out']
  const body: Block = run.rows.length
    ? { kind: 'table', title: run.sessionId, columns, alignRight, rows: run.rows.map(rowCells) }
    : { kind: 'note', text: run.page.total ? `The run has only ${run.page.total} rows.` : 'No turn has started yet.' }
  return [body, ...presentPage(run.page), ...presentWarnings(run.warnings)]
}

function categoryName(category: FailureCategory): string {
  if (category.kind === 'timeout') return 'timeout'
  return `${category.kind}: ${category.kind === 'turn' ? category.reason : category.code}`
}

function toolTable(tools: RunPerf['tools']): Block {
  const figures = ['Calls', 'Ok', 'Failed', 'Non-zero exits', 'Median', 'p95']
  const rows = Object.entries(tools).map(([name, { calls, ok, failed, nonZeroExits, ms }]): Cell[] => {
    const failures: Cell = failed ? { text: String(failed), tone: 'bad' } : 0
    return [name, calls, ok, failures, nonZeroExits, duration(ms.p50), duration(ms.p95)]
  })
  return { kind: 'table', columns: ['Tool', ...figures], alignRight: figures, rows }
}

export function presentPerf({ sessionId, turns, tokens, timing, tools, failures, warnings }: RunPerf): Block[] {
  const facts: [string, Cell][] = [
    ['Turns', turns.count],
    ['Steps', turns.steps],
    ['Retries', turns.retries],
    ['Input tokens', tokens.totalInput],
    ['  from cache', tokens.cacheRead],
    ['Output tokens', tokens.totalOutput],
    ['Model time', duration(timing.llmMs)],
    ['Tool time', duration(timing.toolMs)],
  ]
  const blocks: Block[] = [{ kind: 'facts', title: sessionId, facts }]
  if (Object.keys(tools).length) blocks.push(toolTable(tools))
  if (failures.length) {
    const rows = failures.map(({ category, count, sampleSeqs }) => [
      categoryName(category),
      count,
      sampleSeqs.join(', '),
    ])
    blocks.push({ kind: 'table', columns: ['Failure', 'Count', 'At seq'], alignRight: ['Count'], rows })
  }
  return [...blocks, ...presentWarnings(warnings)]
}
