import type { Row, Subagent } from '@dsh-debugger/protocol/sessions'
import type { Interval } from '../../kit/TimeAxis.tsx'
import { isOpen } from '../load-rows.ts'
import { keyOfPlace, placeOfRow, type Place } from '../state.ts'

/** A row of the run or of a subagent, or the heading of a subagent, which has no `row`. */
export type Line = {
  key: string
  place: Place
  run: string
  parent?: Line
  depth: number
  hasChildren: boolean
  /** On the run's own clock, which leaves out the pauses between turns. */
  span?: Interval
} & ({ row: Row; subagent?: undefined } | { row?: undefined; subagent: Subagent })

export interface Waterfall {
  lines: Line[]
  whole: Interval
}

/** The host compacts in the middle of a step whose request overflowed, and that step's calls then follow. */
const isCompactionIn = ({ time = 0, durationMs = Infinity }: Row, row: Row): boolean =>
  row.kind === 'compaction' && (row.time ?? 0) < time + durationMs

function parentOf(row: Row, last: Line | undefined, root: Line | undefined): Line | undefined {
  for (let line = last; line && line !== root; line = line.parent) {
    const above = line.row
    if (above?.kind === 'step' && (row.kind === 'tool' || isCompactionIn(above, row))) return line
    if (row.kind !== 'turn' && above?.kind === 'turn' && above.turn === row.turn) return line
  }
  return root
}

/** Each row under its turn, step or call, and each subagent under the call that started it. */
export function waterfallOf(name: string, topRows: Row[]): Waterfall {
  const lines: Line[] = []
  const taken = new Set<Place>()
  let [shift, end] = [0, 0]

  function spanOf({ kind, time, durationMs = 0 }: Row, isTop: boolean): Interval | undefined {
    if (time === undefined) return undefined
    if (isTop && (kind === 'turn' || end === 0 || (kind === 'compaction' && time - shift > end))) shift = time - end
    const span = { start: time - shift, end: time - shift + durationMs }
    end = Math.max(end, span.end, 1)
    return span
  }

  function under(parent: Line | undefined): Pick<Line, 'parent' | 'depth' | 'hasChildren'> {
    if (parent) parent.hasChildren = true
    return { parent, depth: parent ? parent.depth + 1 : 0, hasChildren: false }
  }

  function add(run: string, rows: Row[], root?: Line): void {
    let last: Line | undefined
    const calls = new Map<string | undefined, Line>()
    for (const row of rows) {
      const own = placeOfRow(run, row)
      // Rows of an imported trace can share a seq.
      const place = typeof own === 'string' && taken.has(own) ? `${own} ${lines.length}` : own
      taken.add(place)
      const parent = (row.kind === 'tool' && calls.get(row.parentCallId)) || parentOf(row, last, root)
      last = { key: keyOfPlace(place), place, run, row, span: spanOf(row, !root), ...under(parent) }
      lines.push(last)
      if (row.kind !== 'tool') continue
      calls.set(row.callId, last)
      for (const subagent of row.subagents ?? []) {
        const key = `subagent ${subagent.sessionId}`
        const heading: Line = { key, place: key, run: subagent.sessionId, subagent, ...under(last) }
        lines.push(heading)
        add(subagent.sessionId, subagent.rows ?? [], heading)
      }
    }
  }

  add(name, topRows)
  // What has not ended reaches as far as anything under it.
  for (const { span, parent } of lines.toReversed()) {
    if (!span || !parent || (parent.row && !isOpen(parent.row))) continue
    const known = parent.span ?? span
    parent.span = { start: Math.min(known.start, span.start), end: Math.max(known.end, span.end) }
  }
  return { lines, whole: { start: 0, end } }
}
