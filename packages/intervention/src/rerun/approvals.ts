import { DebuggerError } from '@dsh-debugger/protocol'
import type { PendingRerun } from '@dsh-debugger/protocol/intervention'

/** Reruns that wait for a person. DSH draws no prompt for a scratch session, so the Debug tab does. */
export class Approvals {
  readonly #open = new Map<PendingRerun, (isAllowed: boolean) => void>()

  list(sessionId?: string): PendingRerun[] {
    return [...this.#open.keys()].filter((rerun) => sessionId === undefined || rerun.sessionId === sessionId)
  }

  /** The first answer counts, ours or DSH's. A failure, an abort and silence are all a no. */
  async ask(
    rerun: PendingRerun,
    signal: AbortSignal,
    askHost: (signal: AbortSignal) => Promise<boolean>,
  ): Promise<boolean> {
    const { promise, resolve } = Promise.withResolvers<boolean>()
    const answered = new AbortController()
    const timer = setTimeout(() => resolve(false), rerun.until - Date.now())
    this.#open.set(rerun, resolve)
    const asked = askHost(AbortSignal.any([signal, answered.signal])).then(resolve, () => resolve(false))
    const isAllowed = await promise
    this.#open.delete(rerun)
    clearTimeout(timer)
    answered.abort()
    await asked
    return isAllowed && !signal.aborted
  }

  answer(id: string, isAllowed: boolean): void {
    const settle = [...this.#open].find(([rerun]) => rerun.id === id)?.[1]
    if (!settle) throw new DebuggerError('invalid-arguments', 'That rerun no longer waits for an answer.')
    settle(isAllowed)
  }
}
