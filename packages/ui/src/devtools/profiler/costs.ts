import type { ErrorInfo, Origin } from '@dsh-debugger/protocol/runtime'
import type { Totals } from '@dsh-debugger/protocol/profiler'

/** A plugin's totals, or a listener's, which also have an event. */
export interface Cost extends Origin {
  id: string
  uid: number | null
  calls: number
  selfMs: number
  maxBlockingMs: number
  errors: number
  listeners?: number
  event?: string
  skipped?: number
  lastError?: ErrorInfo | null
}

export function costsOf(totals: Totals, byPlugin: boolean): Cost[] {
  if (byPlugin)
    return totals.plugins.map((plugin, index) => ({ ...plugin, id: `plugin ${plugin.uid ?? `at ${index}`}` }))
  return totals.listeners.map((listener) => ({
    ...listener,
    ...listener.origin,
    id: `listener ${listener.listenerId}`,
    uid: listener.owner?.uid ?? null,
  }))
}
