import type { Interval } from '../../kit/TimeAxis.tsx'

/** Logs count whole milliseconds. */
const SHORTEST_MS = 5

/** A window of this length about `centre`, moved to lie within the run. Undefined when it is the whole run. */
export function windowAt(centre: number, wanted: number, whole: Interval): Interval | undefined {
  const length = Math.max(wanted, SHORTEST_MS)
  if (length >= whole.end - whole.start) return undefined
  const start = Math.min(Math.max(centre - length / 2, whole.start), whole.end - length)
  return { start, end: start + length }
}

export const middleOf = ({ start, end }: Interval): number => (start + end) / 2
export const lengthOf = ({ start, end }: Interval): number => end - start

/** Scales the window, and keeps the moment `anchor` where it is on screen. */
export function zoomAbout(anchor: number, factor: number, shown: Interval, whole: Interval): Interval | undefined {
  return windowAt(anchor + (middleOf(shown) - anchor) * factor, lengthOf(shown) * factor, whole)
}

/** How far across an element the pointer is, from 0 to 1. */
export function shareAcross(element: Element, { clientX }: MouseEvent): number {
  const { left, width } = element.getBoundingClientRect()
  return Math.min(Math.max((clientX - left) / width, 0), 1)
}
