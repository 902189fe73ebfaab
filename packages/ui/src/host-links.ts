import { signal, type Signal } from '@preact/signals'
import { navigationOf } from './devtools/navigation.ts'
import { MAX_ROWS } from './devtools/runtime.ts'
import type { DevtoolsState } from './devtools/state.ts'
import type { Call } from './environment.ts'
import type { OpenRun } from './run/state.ts'

/** What joins the Debug tab and the DevTools panel. There is none in the viewer or an exported file. */
export interface HostLinks {
  /** The run in the Debug tab, while that tab is shown. */
  openRun: Signal<OpenRun | undefined>
  showPlugin(name: string, row?: string | null): Promise<void>
  showDamage(sessionId: string): void
}

export function createHostLinks(call: Call, devtools: DevtoolsState): HostLinks {
  const openRun = signal<OpenRun>()
  return {
    openRun,
    showDamage(sessionId) {
      devtools.rescue.query.value = sessionId
      devtools.tab.value = 'rescue'
      devtools.open.value = true
    },
    async showPlugin(name, row) {
      // The panel says so itself if the list cannot be read.
      const list = await call('cordis_list_plugins', { limit: MAX_ROWS }).catch(() => undefined)
      const named = list?.plugins.filter(({ label }) => label === name) ?? []
      const found =
        named.find((one) => one.row === row) ?? named[0] ?? list?.plugins.find((one) => one.row === (row ?? name))
      navigationOf(devtools).plugin(found?.uid)
      if (!found) devtools.plugins.query.value = name
      // The panel takes half the window, and the step that was being read should stay in view.
      if (openRun.value && !devtools.open.value) openRun.value.state.showsCause.value = false
      devtools.open.value = true
    },
  }
}
