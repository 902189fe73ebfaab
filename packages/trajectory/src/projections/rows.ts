import type { Row } from '@dsh-debugger/protocol/sessions'
import { snippet } from '../snippet.ts'
import { stepByStep } from './step-by-step.ts'

/** DSH sends a projection to every open page at each change, and with every session of its list. */
const MAX_ROWS = 20
const MAX_TEXT_LENGTH = 120

export interface LatestRows {
  rows: Row[]
  stepCount: number
  turnCount: number
  truncated: boolean
}

function brief(row: Row): Row {
  if (row.kind !== 'tool') return row
  const args = JSON.stringify(row.args)
  const preview = row.result?.contentPreview ?? ''
  const shortened = { contentPreview: snippet(preview, MAX_TEXT_LENGTH), contentTruncated: true }
  return {
    ...row,
    ...(args.length > MAX_TEXT_LENGTH && { args: snippet(args, MAX_TEXT_LENGTH), argsTruncated: true }),
    ...(row.result && preview.length > MAX_TEXT_LENGTH && { result: { ...row.result, ...shortened } }),
  }
}

function addRows(latest: LatestRows, added: Row[]): LatestRows {
  const count = (kind: Row['kind']): number => added.filter((row) => row.kind === kind).length
  const rows = [...latest.rows, ...added.slice(-MAX_ROWS).map(brief)].sort((a, b) => a.seq - b.seq)
  return {
    rows: rows.slice(-MAX_ROWS),
    stepCount: latest.stepCount + count('step'),
    turnCount: latest.turnCount + count('turn'),
    truncated: latest.truncated || latest.rows.length + added.length > MAX_ROWS,
  }
}

const NO_ROWS: LatestRows = { rows: [], stepCount: 0, turnCount: 0, truncated: false }

export const rowsProjection = stepByStep('trajectoryDebug/trajectory', NO_ROWS, addRows, (latest) => latest)
