import type { SessionProjection } from '@dsh-debugger/protocol/host'
import type { Row } from '@dsh-debugger/protocol/sessions'
import { RecordReader } from '@dsh-debugger/session-log'
import { Trajectory } from '../fold/trajectory.ts'

export interface StoredEvent {
  type: string
  seq: number
  data?: { chunk?: { type: string; text?: string; name?: string; argumentsDelta?: string } }
}

/** `settled` is the summary of everything before the current step; `shown` has that step too, as of its last end. */
export interface State<Summary> {
  settled: Summary
  shown: Summary
  stepCount: number
  /** The events that make the current turn's row, and those of the current step. */
  turn: StoredEvent[]
  step: StoredEvent[]
  hasFirstToken: boolean
  /** Of the last event kept. The host may update a stored state in place, and then feed it those events again. */
  seq: number
}

const KEPT = /^(turn|step|tool|compaction|approval)\/|^(user\/message|assistant\/(chunk|message|attempt)|llm\/retry)$/
const SHOWS = new Set(['turn/start', 'step/end', 'turn/end', 'compaction/end'])
const UNREAD_FIELDS = new Set([
  'sourceEventSeqs',
  'meta',
  'replayState',
  'shadowedSeqs',
  'summary',
  'rawOutput',
  'sections',
  '__proto__',
])
/** More than any row keeps, and an end that holds a shell's exit code. */
const [HEAD, TAIL] = [2001, 40]
const ANONYMOUS = { id: '', version: 0, createdAt: 0 }

// Each projection is given the same event in turn, and asks for a step's rows as it ends and again as the next begins.
let lastShortened: { event: StoredEvent; short: StoredEvent } | undefined
const foldedUpTo = new WeakMap<StoredEvent, { turnLength: number; rows: Row[] }>()

function shortCopy(value: unknown): unknown {
  if (typeof value === 'string') return value.length > HEAD + TAIL ? value.slice(0, HEAD) + value.slice(-TAIL) : value
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(shortCopy)
  const copy: Record<string, unknown> = {}
  for (const key of Object.keys(value)) if (!UNREAD_FIELDS.has(key)) copy[key] = shortCopy(Reflect.get(value, key))
  return copy
}

function shorten(event: StoredEvent): StoredEvent {
  if (lastShortened?.event !== event) lastShortened = { event, short: shortCopy(event) as StoredEvent }
  return lastShortened.short
}

function rowsOf({ turn, step, stepCount }: State<unknown>): Row[] {
  const last = step.at(-1)
  const folded = last && foldedUpTo.get(last)
  if (folded?.turnLength === turn.length) return folded.rows
  const trajectory = new Trajectory(ANONYMOUS)
  const reader = new RecordReader(ANONYMOUS, trajectory)
  for (const event of [...turn, ...step]) reader.read(event)
  for (const row of trajectory.rows) if ('stepIndex' in row) row.stepIndex += stepCount
  // DSH refuses a value that JSON would change, such as an undefined field.
  const rows: Row[] = JSON.parse(JSON.stringify(trajectory.rows))
  if (last) foldedUpTo.set(last, { turnLength: turn.length, rows })
  return rows
}

function keep<Summary>(state: State<Summary>, event: StoredEvent): State<Summary> {
  const chunk = event.data?.chunk
  const isToken = Boolean(chunk?.text || chunk?.name || chunk?.argumentsDelta)
  if (chunk && (isToken ? state.hasFirstToken : chunk.type !== 'usage' && chunk.type !== 'finish')) return state
  if (event.type === 'turn/start' || event.type === 'user/message') {
    const isPrompt = Reflect.get(Object(Reflect.get(Object(event.data), 'source')), 'kind') === 'user'
    const isNeeded = event.type === 'turn/start' || (isPrompt && state.turn.length === 1)
    return isNeeded ? { ...state, turn: [...state.turn, shorten(event)] } : state
  }
  return {
    ...state,
    step: [...state.step, shorten(event)],
    hasFirstToken: isToken || (state.hasFirstToken && chunk?.type === 'usage'),
  }
}

/**
 * A projection's state must be small and plain, which a `Trajectory` is not. So it holds only
 * the current step's events, folds those when the step ends, and adds the rows to a summary.
 */
export function stepByStep<Summary>(
  key: string,
  empty: Summary,
  add: (summary: Summary, rows: Row[]) => Summary,
  view: (summary: Summary) => unknown,
): SessionProjection<State<Summary>> {
  function settle(state: State<Summary>, endsTurn: boolean): State<Summary> {
    const rows = rowsOf(state).filter(({ kind }) => endsTurn || kind !== 'turn')
    const stepCount = state.stepCount + rows.filter(({ kind }) => kind === 'step').length
    const turn = endsTurn ? [] : state.turn
    return { ...state, settled: add(state.settled, rows), stepCount, turn, step: [], hasFirstToken: false }
  }

  return {
    key,
    stateVersion: 1,
    init: () => ({ settled: empty, shown: empty, stepCount: 0, turn: [], step: [], hasFirstToken: false, seq: -1 }),
    apply(before, stored) {
      const event = stored as StoredEvent
      if (event.seq <= before.seq || !KEPT.test(event.type)) return before
      const opens = event.type === 'turn/start' || event.type === 'step/start'
      const state = keep(opens ? settle(before, event.type === 'turn/start') : before, event)
      if (state === before) return before
      const shown = SHOWS.has(event.type) ? add(state.settled, rowsOf(state)) : state.shown
      return { ...state, shown, seq: event.seq }
    },
    view: ({ shown }) => view(shown),
  }
}
