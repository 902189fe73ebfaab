import type { Row, RunPerf } from '@dsh-debugger/protocol/sessions'
import type { Call } from '../environment.ts'

export interface LoadedRun {
  rows: Row[]
  perf: RunPerf
  asOfSeq: number
}

const PAGE_SIZE = 1000

/** Fetches only what can have changed: nothing if the log has not grown, else the rows from the last turn on. */
export async function loadRun(call: Call, run: string, signal: AbortSignal, previous?: LoadedRun): Promise<LoadedRun> {
  const { asOfSeq } = await call('session_show', { run, limit: 1 }, signal)
  if (previous?.asOfSeq === asOfSeq) return previous

  const known = previous && previous.asOfSeq < asOfSeq ? previous.rows : []
  const rows = known.slice(
    0,
    Math.max(
      known.findLastIndex(({ kind }) => kind === 'turn'),
      0,
    ),
  )
  for (let more = true; more;) {
    const part = await call('session_show', { run, offset: rows.length, limit: PAGE_SIZE }, signal)
    rows.push(...part.rows)
    more = part.page.truncated
  }
  return { rows, asOfSeq, perf: await call('session_perf', { run }, signal) }
}
