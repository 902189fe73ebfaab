import type { PriceTable } from '@dsh-debugger/protocol/sessions'
import { Trajectory, type Run, type SubagentRun } from '@dsh-debugger/trajectory'

/** A run as its events. Requests repeat one another, so the page builds each from these when it is asked for. */
interface StoredRun extends Omit<Run, 'trajectory' | 'subagents'> {
  events: Trajectory['events']
  subagents?: (Omit<SubagentRun, 'run'> & { run?: StoredRun })[]
}

/** What an exported file holds. The file carries the code that reads it. */
export interface Snapshot {
  version: 1
  prices?: PriceTable
  run: StoredRun
}

export function store({ trajectory, subagents, ...state }: Run): StoredRun {
  const children = subagents?.map(({ run, ...link }) => ({ ...link, run: run && store(run) }))
  return { ...state, events: trajectory.events, subagents: children }
}

export function restore({ events, subagents, ...state }: StoredRun): Run {
  const trajectory = new Trajectory(state.header)
  for (const event of events) trajectory.push(event)
  return {
    ...state,
    trajectory,
    subagents: subagents?.map(({ run, ...link }) => ({ ...link, run: run && restore(run) })),
  }
}
