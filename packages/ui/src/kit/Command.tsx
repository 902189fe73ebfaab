import type { VNode } from 'preact'
import { CopyButton } from './CopyButton.tsx'

/** What only a terminal can do: when to do it, and the arguments of the command. */
export function Command({ when, args }: { when: string; args: string }): VNode {
  const command = `dsh-debugger ${args}`
  return (
    <p class="dbg-actions dbg-command">
      <span class="dbg-dim">{when}</span>
      <code>{command}</code>
      <CopyButton content={() => command} />
    </p>
  )
}
