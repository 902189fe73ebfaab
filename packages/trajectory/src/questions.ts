import type { RunPerf, RunRows } from '@dsh-debugger/protocol/sessions'
import { perfOf } from './perf.ts'
import { rowsOf, type Run } from './run.ts'

/** Plain data, so that it can be asked of a run in another thread. */
export type Question = { ask: 'rows'; offset: number; limit: number } | { ask: 'perf' }

export interface Answers {
  rows: RunRows
  perf: RunPerf
}

export function answer<Asked extends Question>(run: Run, question: Asked): Answers[Asked['ask']]
export function answer(run: Run, question: Question): Answers[Question['ask']] {
  return question.ask === 'rows' ? rowsOf(run, question) : perfOf(run)
}
