import type { Row } from '@dsh-debugger/protocol/sessions'
import { subagentsOf, type Call, type Run, type Step } from '@dsh-debugger/trajectory'

/** A row on a time line, in epoch ms. A step stands for its model request alone, and its calls follow it. */
export interface Activity {
  run: Run
  row: Row
  step?: Step
  call?: Call
  start: number
  end: number
  children: Activity[]
}

function activityOf(run: Run, row: Row, earliest: number): Activity {
  // With no times in the log, a millisecond for each position keeps the order.
  const start = row.time ?? Math.max(earliest, run.header.createdAt + row.seq)
  const duration = (row.kind === 'step' ? row.modelMs : undefined) ?? row.durationMs ?? 0
  return { run, row, start, end: start + duration, children: [] }
}

/** What never ended lasts as long as what it holds. */
function close(activity: Activity): Activity {
  for (const child of activity.children) {
    const { end } = close(child)
    if (activity.row.durationMs === undefined) activity.end = Math.max(activity.end, end)
  }
  return activity
}

/** The run's turns, with nested calls and subagents under the call that made them. A fork's past is left out. */
export function activitiesOf(run: Run): Activity[] {
  const { rows, steps } = run.trajectory
  const calls = new Map<Row, Call>(steps.flatMap((step) => step.calls).map((call) => [call.row, call]))
  const callers = new Map<string | undefined, Activity>()
  const unplaced = new Set(run.subagents)
  const roots: Activity[] = []
  let turn: Activity | undefined
  let latest = 0
  for (const row of rows) {
    if (row.inherited) continue
    const activity = activityOf(run, row, latest)
    latest = activity.start
    const parent = row.kind === 'turn' ? undefined : (row.kind === 'tool' && callers.get(row.parentCallId)) || turn
    const siblings = parent?.children ?? roots
    siblings.push(activity)
    if (row.kind === 'turn') turn = activity
    if (row.kind === 'step') activity.step = steps[row.stepIndex]
    if (row.kind !== 'tool') continue
    activity.call = calls.get(row)
    callers.set(row.callId, activity)
    for (const subagent of subagentsOf(run, row)) {
      unplaced.delete(subagent)
      if (subagent.run) activity.children.push(...activitiesOf(subagent.run))
    }
  }
  for (const { run: child } of unplaced) if (child) (turn?.children ?? roots).push(...activitiesOf(child))
  return roots.map(close)
}

/** What went wrong, in a word that holds no content. */
export function errorTypeOf(row: Row): string | undefined {
  if (row.kind === 'turn') return row.reason === 'error' ? (row.errorCode ?? '_OTHER') : undefined
  if (row.status !== 'error') return undefined
  return (row.kind === 'tool' ? row.result?.code : row.kind === 'step' ? row.errorCode : undefined) ?? '_OTHER'
}
