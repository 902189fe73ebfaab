import type { DispatchRecorder, Stretch, TimedCall } from '@dsh-debugger/protocol/profiler'
import { describeError, errorText, type Origin } from '@dsh-debugger/protocol/runtime'
import type { Act } from '@dsh-debugger/protocol/sessions'
import { changedParts, REFUSALS, type Parts, type Payload, type Stage } from './stages.ts'

const DELAY_MS = 100
const MAX_DETAIL_LENGTH = 300

export interface Ledger {
  act(origin: Origin, act: Pick<Act, 'kind' | 'callId' | 'detail' | 'ms'>): void
  time(origin: Origin, ms: number): void
}

/** What the chain looked like around one listener. */
interface Seen {
  input?: Parts
  /** What it changed in place before it called `next()`. */
  changed: string[]
  output?: Parts
  outputKind?: string
}

/**
 * Tells what each listener of one dispatch did, by comparing what it was given with what it passed on. The copies
 * that it compares last only as long as the dispatch.
 */
export class DispatchWatch implements DispatchRecorder {
  readonly #stage: Stage
  readonly #args: Payload[]
  readonly #ledger: Ledger
  readonly #seen = new Map<TimedCall, Seen>()
  #latest: Seen | undefined

  constructor(stage: Stage, args: Payload[], ledger: Ledger) {
    this.#stage = stage
    this.#args = args
    this.#ledger = ledger
  }

  entered(call: TimedCall): void {
    const input = this.#stage.input?.(this.#args)
    this.#latest?.changed.push(...changedParts(this.#latest.input, input))
    this.#latest = { input, changed: [] }
    this.#seen.set(call, this.#latest)
  }

  spent({ listener }: TimedCall, ms: number, how: Stretch): void {
    if (listener && how !== 'detached') this.#ledger.time(listener.origin, ms)
  }

  raised(call: TimedCall, error: unknown): void {
    this.#act(call, 'threw', errorText(describeError(error, { content: true })))
  }

  ended(call: TimedCall, result: unknown): void {
    if (call.selfMs >= DELAY_MS) this.#act(call, 'delayed', undefined, Math.round(call.selfMs))
    const seen = this.#seen.get(call)
    if (!seen || !this.#stage.output || call.outcome === 'threw' || call.outcome === 'rejected') return

    const answer: Payload | undefined = typeof result === 'object' && result !== null ? result : undefined
    seen.output = this.#stage.output(answer)
    seen.outputKind = answer?.kind
    const lastNext = call.nextCalls.at(-1)
    const inner = lastNext && this.#seen.get(lastNext)
    if (REFUSALS.has(answer?.kind ?? '') && inner?.outputKind !== answer?.kind)
      return this.#act(call, 'denied', answer?.reason)

    const changed = [...seen.changed, ...(inner ? changedParts(inner.output, seen.output) : this.#answeredWith(seen))]
    if (changed.length) this.#act(call, 'changed', [...new Set(changed)].join(', '))
  }

  answered(): void {}

  /** For a listener that did not call `next()`. */
  #answeredWith({ input, output }: Seen): string[] {
    const { plain, output: partsOf, input: inputOf } = this.#stage
    if (!plain) return ['the answer']
    return [...changedParts(input, inputOf?.(this.#args)), ...changedParts(partsOf?.(plain(this.#args)), output)]
  }

  #act({ listener }: TimedCall, kind: Act['kind'], detail?: string, ms?: number): void {
    const short = detail === undefined ? undefined : String(detail).slice(0, MAX_DETAIL_LENGTH).toWellFormed()
    if (listener) this.#ledger.act(listener.origin, { kind, callId: this.#args[0]?.callId, detail: short, ms })
  }
}
