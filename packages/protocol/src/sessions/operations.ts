import * as v from 'valibot'
import { integer, text } from '../fields.ts'
import { defineOperation } from '../operation.ts'
import { presentPerf, presentRows } from './present.ts'
import { RunPerf, RunRows } from './reports.ts'

const run = text('A session id, a session folder or a log file')

export const showRun = defineOperation({
  name: 'session_show',
  command: 'show <run>',
  summary: 'The turns, steps and tool calls of a run, each call paired with its result.',
  authority: 'content',
  needs: 'files',
  input: v.strictObject({
    run,
    offset: v.optional(integer('Rows to skip', 0), 0),
    limit: v.optional(integer('Most rows to return', 1, 5000), 500),
  }),
  output: RunRows,
  present: presentRows,
})

export const runPerf = defineOperation({
  name: 'session_perf',
  command: 'perf <run>',
  summary: 'Totals of a run: tokens, time, calls and failures by tool.',
  authority: 'content',
  needs: 'files',
  input: v.strictObject({ run }),
  output: RunPerf,
  present: presentPerf,
})

export const sessionOperations = [showRun, runPerf] as const
