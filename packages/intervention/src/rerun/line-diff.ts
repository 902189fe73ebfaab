import type { Rerun } from '@dsh-debugger/protocol/intervention'
import { diffArrays } from 'diff'

const TIMEOUT_MS = 100

const linesOf = (text: string): string[] => (text ? text.replace(/\n$/, '').split('\n') : [])

/** Texts too unlike to align in time are shown as one removed and the other added. */
export function lineDiff(before: string, after: string): Rerun['resultDiff'] {
  const [old, fresh] = [linesOf(before), linesOf(after)]
  const changes = diffArrays(old, fresh, { timeout: TIMEOUT_MS }) ?? [
    { value: old, added: false, removed: true },
    { value: fresh, added: true, removed: false },
  ]
  return changes.flatMap(({ value, added, removed }) =>
    value.map((text) => ({ kind: added ? 'added' : removed ? 'removed' : 'same', text }) as const),
  )
}
