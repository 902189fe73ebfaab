import type { Signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useMemo, useRef } from 'preact/hooks'
import { useText } from '../../environment.ts'
import { place, type Interval } from '../../kit/TimeAxis.tsx'
import type { Line, Waterfall } from './lines.ts'
import { isProblem } from './visible-lines.ts'
import { lengthOf, shareAcross, windowAt } from './zoom.ts'

const COLUMNS = 1000
/** A drag shorter than this share of the strip is a click. */
const SLIP = 0.004

const LANES: Record<string, (line: Line) => Interval | false | undefined> = {
  'dbg-lane-model': ({ row, span }) =>
    row?.kind === 'step' && span && { start: span.start, end: row.modelMs ? span.start + row.modelMs : span.end },
  'dbg-lane-tool': ({ row, span }) => row?.kind === 'tool' && span,
  'dbg-warn': (line) => line.row?.kind !== 'turn' && isProblem(line) && line.span,
}

/** One stroke for each stretch of busy columns, so that the path's size does not grow with the run. */
function lanePath({ lines, whole }: Waterfall, spanOf: (typeof LANES)[string], y: number): string {
  const busy = new Uint8Array(COLUMNS)
  const column = (ms: number): number => Math.max(Math.floor((COLUMNS * ms) / (whole.end || 1)), 0)
  for (const span of lines.map(spanOf)) if (span) busy.fill(1, column(span.start), column(span.end) + 1)
  return [...busy.join('').matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}`).join('')
}

/** The whole run in a strip: model time, tool time and problems. A drag zooms, and a click moves the window. */
export function Overview({ waterfall, zoom }: { waterfall: Waterfall; zoom: Signal<Interval | undefined> }): VNode {
  const { whole } = waterfall
  const pressedAt = useRef<number | undefined>(undefined)
  const lanes = useMemo(
    () =>
      Object.entries(LANES).map(([name, spanOf], lane) => (
        <path class={name} d={lanePath(waterfall, spanOf, 7 + 7 * lane)} />
      )),
    [waterfall],
  )

  function follow(strip: Element, event: PointerEvent): void {
    const [from, to] = [pressedAt.current, shareAcross(strip, event)]
    if (from === undefined) return
    const dragged = Math.abs(to - from)
    if (dragged > SLIP) zoom.value = windowAt(((from + to) / 2) * whole.end, dragged * whole.end, whole)
    else if (event.type === 'pointerup' && zoom.value)
      zoom.value = windowAt(to * whole.end, lengthOf(zoom.value), whole)
  }

  return (
    <div
      class="dbg-overview"
      title={useText().run.overview}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId)
        pressedAt.current = shareAcross(event.currentTarget, event)
      }}
      onPointerMove={(event) => follow(event.currentTarget, event)}
      onPointerUp={(event) => follow(event.currentTarget, event)}
      onLostPointerCapture={() => (pressedAt.current = undefined)}
      onDblClick={() => (zoom.value = undefined)}
    >
      <svg viewBox={`0 0 ${COLUMNS} 28`} preserveAspectRatio="none" aria-hidden="true">
        {lanes}
      </svg>
      {zoom.value && <span class="dbg-window" style={place(zoom.value, whole)} />}
    </div>
  )
}
