import { signal, type Signal } from '@preact/signals'

/** Kept outside the components, so that it outlasts closing the panel. */
export interface DevtoolsState {
  open: Signal<boolean>
  maximized: Signal<boolean>
  /** In pixels; undefined until the user drags it. */
  height: Signal<number | undefined>
  plugins: {
    query: Signal<string>
    onlyProblems: Signal<boolean>
    selected: Signal<number | undefined>
    collapsed: Signal<ReadonlySet<number>>
  }
}

export function createDevtoolsState(): DevtoolsState {
  return {
    open: signal(false),
    maximized: signal(false),
    height: signal(),
    plugins: { query: signal(''), onlyProblems: signal(false), selected: signal(), collapsed: signal(new Set()) },
  }
}
