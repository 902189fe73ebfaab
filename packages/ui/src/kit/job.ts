import { toErrorBody, type ErrorBody } from '@dsh-debugger/protocol'
import { signal, type Signal } from '@preact/signals'
import { useMemo } from 'preact/hooks'

/** Work that a person starts. Kept in a view's state, it goes on while that view is not shown. */
export class Job<Result> {
  readonly state: Signal<{ busy?: boolean; result?: Result; error?: ErrorBody }> = signal({})
  private stop = new AbortController()

  /** Resolves to undefined if it failed or was cancelled. A second press while it is busy does nothing. */
  async start(work: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
    if (this.state.peek().busy) return undefined
    const { signal } = (this.stop = new AbortController())
    this.state.value = { busy: true }
    const ended = await work(signal).then(
      (result) => ({ result }),
      (error: unknown) => ({ result: undefined, error: toErrorBody(error) }),
    )
    if (signal.aborted) return undefined
    this.state.value = ended
    return ended.result
  }

  /** Cancels it, or forgets how it ended. */
  reset(): void {
    this.stop.abort()
    this.state.value = {}
  }
}

export function useJob<Result>(): Job<Result> {
  return useMemo(() => new Job<Result>(), [])
}
