import type { VNode } from 'preact'
import { useText } from '../environment.ts'
import { Icon } from '../kit/Icon.tsx'
import type { DevtoolsState } from './state.ts'

/** The button in the sidebar's footer. */
export function Launcher({ state: { open }, wide }: { state: DevtoolsState; wide: boolean }): VNode {
  const label = useText().devtools
  return (
    <button
      type="button"
      class={wide ? 'dbg-launcher' : 'dbg-launcher dbg-rail'}
      aria-label={label}
      title={wide ? undefined : label}
      aria-expanded={open.value}
      onClick={() => (open.value = !open.value)}
    >
      <Icon name="bug" size={wide ? 16 : 18} />
      {wide && label}
    </button>
  )
}
