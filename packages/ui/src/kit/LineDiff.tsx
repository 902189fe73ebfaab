import type { Rerun } from '@dsh-debugger/protocol/intervention'
import type { VNode } from 'preact'

const LINES = { same: ['', ' '], removed: ['dbg-bad', '−'], added: ['dbg-good', '+'] }

export function LineDiff({ lines }: { lines: Rerun['resultDiff'] }): VNode {
  return (
    <div class="dbg-diff dbg-lines">
      {lines.map(({ kind, text }) => (
        <div class={LINES[kind][0]}>
          <b>{LINES[kind][1]}</b>
          {text || ' '}
        </div>
      ))}
    </div>
  )
}
