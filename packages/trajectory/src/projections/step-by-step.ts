import type { SessionProjection } from '@dsh-debugger/protocol/host'
import type { Row } from '@dsh-debugger/protocol/sessions'
import { isNeededForRows, landmarkOf, RecordReader, shortenForRows, type RowEvent } from '@dsh-debugger/session-log'
import { Trajectory } from '../fold/trajectory.ts'

export interface State<Summary> {
  /** Of the rows that can no longer change. */
  settled: Summary
  stepCount: number
  lastTurn: number
  /** The events of the other rows: the current turn's own, and those of its current step. */
  open: RowEvent[]
  /** Of the last event given. A host may give some again. */
  seq: number
}

const ANONYMOUS = { id: '', version: 0, createdAt: 0 }

const is =
  (...landmarks: ReturnType<typeof landmarkOf>[]) =>
  (event: RowEvent): boolean =>
    landmarks.includes(landmarkOf(event))
const shows = is('turn-start', 'step-end', 'turn-end', 'compaction-end')

/** By the last of its events. Each projection asks for the same rows in turn. */
const lastFolded = new WeakMap<RowEvent, { length: number; rows: Row[] }>()

function rowsOf(events: RowEvent[], { stepCount, lastTurn }: State<unknown>): Row[] {
  const last = events.at(-1)
  if (!last) return []
  const folded = lastFolded.get(last)
  lastFolded.delete(last)
  if (folded?.length === events.length) return folded.rows
  const trajectory = new Trajectory(ANONYMOUS)
  const reader = new RecordReader(ANONYMOUS, trajectory)
  for (const event of events) reader.read(event)
  const { rows } = trajectory
  for (const row of rows) {
    if ('stepIndex' in row) row.stepIndex += stepCount
    if (row.kind === 'compaction') row.turn ||= lastTurn
  }
  lastFolded.set(last, { length: events.length, rows })
  return rows
}

/** The events that have made all their rows, and those that have not. Those of a turn that goes on are in both. */
function split(events: RowEvent[]): { ended: RowEvent[]; open: RowEvent[] } {
  const at = events.findLastIndex(is('step-start', 'turn-start', 'turn-end'))
  const ended = events.slice(0, at + 1)
  const last = landmarkOf(events[at])
  if (last !== 'step-start') return { ended, open: events.slice(last === 'turn-start' ? at : at + 1) }
  const turnAt = ended.findLastIndex(is('turn-start'))
  const prompt = ended.find((event, index) => index > turnAt && landmarkOf(event) === 'prompt')
  return { ended, open: [ended[turnAt] ?? [], prompt ?? [], events.slice(at)].flat() }
}

/**
 * A projection's state must be small and plain, which a `Trajectory` is not. So it holds only
 * the current step's events, folds those once the step has ended, and adds the rows to a summary.
 */
export function stepByStep<Summary>(
  key: string,
  empty: Summary,
  add: (summary: Summary, rows: Row[]) => Summary,
  view: (summary: Summary) => object,
): SessionProjection<State<Summary>> {
  function apply(state: State<Summary>, given: RowEvent[]): State<Summary> {
    const events = [...state.open]
    for (const event of given) if (event.seq > state.seq && isNeededForRows(event, events.at(-1))) events.push(event)
    if (events.length === state.open.length) return state
    const { ended, open } = split(events)
    const rows = rowsOf(ended, state).filter(({ seq }) => !open.some((event) => event.seq === seq))
    return {
      settled: rows.length ? add(state.settled, rows) : state.settled,
      stepCount: state.stepCount + rows.filter(({ kind }) => kind === 'step').length,
      lastTurn: rows.findLast(({ kind }) => kind === 'turn')?.turn ?? state.lastTurn,
      open: open.map(shortenForRows),
      seq: events.at(-1)?.seq ?? state.seq,
    }
  }

  return {
    key,
    stateVersion: 2,
    init: () => ({ settled: empty, stepCount: 0, lastTurn: 0, open: [], seq: -1 }),
    apply: (state, event) => apply(state, [event as RowEvent]),
    batch: { apply, shows },
    view(state) {
      const running = state.open.findIndex(is('step-start'))
      const hasEnded = running === -1 || state.open.some(is('step-end'))
      return view(add(state.settled, rowsOf(hasEnded ? state.open : state.open.slice(0, running), state)))
    },
  }
}
