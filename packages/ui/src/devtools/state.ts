import type { DispatchMode, DispatchSearch, FiberState, LogLevel } from '@dsh-debugger/protocol/runtime'
import { signal, type Signal } from '@preact/signals'
import { createRescueState, type RescueState } from '../rescue/state.ts'
import { createCostsState, type CostsState } from './costs/state.ts'

export const TABS = [
  'findings',
  'plugins',
  'costs',
  'services',
  'events',
  'timeline',
  'logs',
  'profiler',
  'dynamic',
  'probes',
  'rescue',
] as const
export type Tab = (typeof TABS)[number]

export const PROFILER_SECTIONS = ['plugins', 'listeners', 'traces'] as const

/** Selects whichever finding comes first, until the user chooses. */
export const FIRST_FINDING = 'first'

type Optional<Value> = Signal<Value | undefined>

interface ListState<Key> {
  query: Signal<string>
  selected: Optional<Key>
}

/** Kept outside the components, so that it outlasts a change of tab and closing the panel. */
export interface DevtoolsState {
  open: Signal<boolean>
  maximized: Signal<boolean>
  /** In pixels; undefined until the user drags it. */
  height: Optional<number>
  tab: Signal<Tab>
  findings: ListState<string>
  rescue: RescueState
  costs: CostsState
  plugins: ListState<number> & {
    onlyProblems: Signal<boolean>
    state: Optional<FiberState>
    side: Optional<'host' | 'page'>
    collapsed: Signal<ReadonlySet<number>>
  }
  services: ListState<string> & { onlyMissing: Signal<boolean> }
  events: ListState<string>
  dynamic: ListState<string>
  timeline: ListState<number> & {
    mode: Optional<DispatchMode>
    event: Optional<string>
    uid: Optional<number>
    /** What was on screen when the user paused. */
    frozen: Optional<DispatchSearch>
  }
  logs: ListState<number> & { plugin: Optional<string>; level: Signal<LogLevel> }
  profiler: ListState<string> & {
    section: Signal<(typeof PROFILER_SECTIONS)[number]>
    keep: Signal<'traces' | 'totals'>
    slowestFirst: Signal<boolean>
    /** Why the last start or stop did not work. */
    refusal: Optional<string>
    event: Optional<string>
    uid: Optional<number>
  }
}

const list = <Key>(selected?: Key): ListState<Key> => ({ query: signal(''), selected: signal(selected) })

export function createDevtoolsState(): DevtoolsState {
  return {
    open: signal(false),
    maximized: signal(false),
    height: signal(),
    tab: signal('findings'),
    findings: list(FIRST_FINDING),
    plugins: { ...list(), onlyProblems: signal(false), state: signal(), side: signal(), collapsed: signal(new Set()) },
    services: { ...list(), onlyMissing: signal(false) },
    rescue: createRescueState(),
    costs: createCostsState(),
    events: list(),
    dynamic: list(),
    timeline: { ...list(), mode: signal(), event: signal(), uid: signal(), frozen: signal() },
    logs: { ...list(), plugin: signal(), level: signal('debug') },
    profiler: {
      ...list(),
      section: signal('plugins'),
      keep: signal('traces'),
      slowestFirst: signal(false),
      refusal: signal(),
      event: signal(),
      uid: signal(),
    },
  }
}
