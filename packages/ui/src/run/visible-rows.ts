import { rowStatus, rowSummary, type Row } from '@dsh-debugger/protocol/sessions'

export function isProblem(row: Row): boolean {
  const { tone } = rowStatus(row)
  return tone === 'bad' || tone === 'warn' || (row.kind === 'step' && Boolean(row.retries))
}

function searchableText(row: Row): string {
  const more = row.kind === 'tool' ? [row.name, JSON.stringify(row.args), row.result?.contentPreview] : []
  return [rowSummary(row), rowStatus(row).label, ...more].join('\n').toLowerCase()
}

/** The matching rows, each under its turn and step. */
export function visibleRows(rows: Row[], query: string, onlyProblems: boolean): Row[] {
  const wanted = query.trim().toLowerCase()
  if (!wanted && !onlyProblems) return rows
  const visible = new Set<Row>()
  let ancestors: Row[] = []
  for (const row of rows) {
    if (row.kind !== 'tool')
      ancestors = [...ancestors.filter(({ kind }) => kind === 'turn' && row.kind === 'step'), row]
    if ((onlyProblems && !isProblem(row)) || (wanted && !searchableText(row).includes(wanted))) continue
    for (const shown of [...ancestors, row]) visible.add(shown)
  }
  return [...visible]
}
