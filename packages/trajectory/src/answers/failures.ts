import type { FailureCategory, Row, RunPerf } from '@dsh-debugger/protocol/sessions'

export const MAX_SAMPLES = 5

function categoryOf(row: Row): FailureCategory | undefined {
  if (row.kind === 'turn')
    return row.reason && row.reason !== 'completed' ? { kind: 'turn', reason: row.reason } : undefined
  if (row.kind === 'compaction') return row.status === 'error' ? { kind: 'compaction' } : undefined
  if (row.kind !== 'tool' || row.status !== 'error') return undefined
  const code = row.result?.code ?? 'UNKNOWN'
  if (code.includes('TIMEOUT')) return { kind: 'timeout' }
  return { kind: code.includes('SANDBOX') ? 'sandbox' : 'tool', code }
}

/** Most frequent first. */
export function failuresOf(rows: Row[]): RunPerf['failures'] {
  const groups = new Map<string, RunPerf['failures'][number]>()
  for (const row of rows) {
    const category = categoryOf(row)
    if (!category) continue
    const key = JSON.stringify(category)
    const group = groups.get(key) ?? { category, count: 0, sampleSeqs: [] }
    groups.set(key, group)
    if (group.count++ < MAX_SAMPLES) group.sampleSeqs.push(row.seq)
  }
  return [...groups.values()].sort((a, b) => b.count - a.count)
}
