import type { CheckReport, RepairReport } from '@dsh-debugger/protocol/repair'
import { signal, type Signal } from '@preact/signals'
import { useEffect } from 'preact/hooks'
import { useCall } from '../environment.ts'
import { Job } from '../kit/job.ts'

export interface RescueState {
  query: Signal<string>
  /** The path of a log. */
  selected: Signal<string | undefined>
  check: Job<CheckReport>
  /** By path. These stay in the list, so that they can be undone. */
  repaired: Signal<ReadonlyMap<string, RepairReport>>
}

export function createRescueState(): RescueState {
  return { query: signal(''), selected: signal(), check: new Job(), repaired: signal(new Map()) }
}

/** A check reads every log, so it runs once, and then only when the returned function is called. */
export function useCheck({ check }: RescueState): () => void {
  const call = useCall()
  const start = (): void => void check.start((stop) => call('session_check', {}, stop))
  useEffect(() => void (check.state.peek().result ?? start()), [])
  return start
}
