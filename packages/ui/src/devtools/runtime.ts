import type { ExperimentStatus } from '@dsh-debugger/protocol/profiler'
import type { FindingsReport, PluginList, PluginRow } from '@dsh-debugger/protocol/runtime'
import { createContext } from 'preact'
import { useContext, useMemo } from 'preact/hooks'
import { useCall } from '../environment.ts'
import { usePolled, type Polled } from '../kit/use-polled.ts'
import { navigationOf, type Navigation } from './navigation.ts'
import type { DevtoolsState, Tab } from './state.ts'

/** What several views need, polled once for the whole panel. */
export interface Runtime {
  state: DevtoolsState
  go: Navigation
  findings: Polled<FindingsReport>
  plugins: Polled<PluginList>
  experiment: Polled<ExperimentStatus>
  /** The plugin with this uid, if it is still loaded. */
  live(uid: number | null | undefined): PluginRow | undefined
}

/** The most that the host returns in one list. */
export const MAX_ROWS = 10_000
const MAX_FINDINGS = 2000
const BACKGROUND_MS = 3000

export const RuntimeContext = createContext<Runtime | undefined>(undefined)

export function usePolledRuntime(state: DevtoolsState): Runtime {
  const call = useCall()
  const pace = (...tabs: Tab[]): number | undefined => (tabs.includes(state.tab.value) ? undefined : BACKGROUND_MS)
  const findings = usePolled(
    'findings',
    (signal) => call('cordis_findings', { limit: MAX_FINDINGS }, signal),
    pace('findings'),
  )
  const plugins = usePolled(
    'plugins',
    (signal) => call('cordis_list_plugins', { limit: MAX_ROWS }, signal),
    pace('plugins'),
  )
  const experiment = usePolled(
    'experiment',
    (signal) => call('cordis_waterfall_experiment_status', {}, signal),
    pace('findings', 'profiler'),
  )
  const byUid = useMemo(
    () => new Map<unknown, PluginRow>(plugins.data?.plugins.map((plugin) => [plugin.uid, plugin])),
    [plugins.data],
  )
  return { state, go: navigationOf(state), findings, plugins, experiment, live: (uid) => byUid.get(uid) }
}

export function useRuntime(): Runtime {
  const runtime = useContext(RuntimeContext)
  if (!runtime) throw new Error('This view is not inside the DevTools panel.')
  return runtime
}
