import type { VNode } from 'preact'
import { useText } from '../environment.ts'
import { IconButton } from '../kit/controls.tsx'
import { Icon } from '../kit/Icon.tsx'
import { Boundary } from '../kit/states.tsx'
import { Dock } from './Dock.tsx'
import { Notices } from './Notices.tsx'
import { PluginsView } from './PluginsView.tsx'
import type { DevtoolsState } from './state.ts'

/** Closed, it draws nothing and so polls nothing. */
export function Panel({ state }: { state: DevtoolsState }): VNode | null {
  const text = useText()
  const { open, maximized } = state
  if (!open.value) return null
  return (
    <Dock state={state}>
      <header class="dbg-titlebar">
        <h2>
          <Icon name="bug" size={16} />
          {text.devtools}
        </h2>
        <div class="dbg-tabs" role="tablist">
          <button type="button" role="tab" aria-selected>
            {text.plugins.title}
          </button>
        </div>
        <IconButton
          icon={maximized.value ? 'restore' : 'maximize'}
          label={maximized.value ? text.restore : text.maximize}
          onClick={() => (maximized.value = !maximized.value)}
        />
        <IconButton icon="close" label={text.close} onClick={() => (open.value = false)} />
      </header>
      <Notices />
      <div class="dbg-view" role="tabpanel" aria-label={text.plugins.title}>
        <Boundary>
          <PluginsView state={state} />
        </Boundary>
      </div>
    </Dock>
  )
}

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
