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
  /** What this page has repaired, by path. */
  repaired: Signal<ReadonlyMap<string, RepairReport>>
}

export function createRescueState(): RescueState {
  return { query: signal(''), selected: signal(), check: new Job(), repaired: signal(new Map()) }
}

/** Checks one log again, and keeps what is known of the others. */
export function useRecheck({ check }: RescueState): (run: string) => Promise<void> {
  const call = useCall()
  return async (run) => {
    const { problems } = await call('session_check', { run })
    const { result } = check.state.peek()
    if (!result) return
    const isOther = ({ path }: { path: string }): boolean => path !== run
    const others = result.problems.filter(isOther)
    check.state.value = {
      result: { ...result, problems: [...problems, ...others], repaired: result.repaired?.filter(isOther) },
    }
  }
}

/** A check reads every log, so it runs once, and then only when the returned function is called. */
export function useCheck({ check }: RescueState): () => void {
  const call = useCall()
  const start = (): void => void check.start((stop) => call('session_check', {}, stop))
  useEffect(() => void (check.state.peek().result ?? start()), [])
  return start
}
