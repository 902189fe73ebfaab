import type { RunEvent } from '@dsh-debugger/session-log'
import { elapsed } from '../sums.ts'
import type { Call } from './model.ts'
import { resultOf } from './tool-rows.ts'

/** Pairs calls with their results. */
export class Calls {
  /** Results whose call is not in the log. */
  unpaired = 0
  /** A provider may reuse an id, so each one has a queue. */
  readonly #open = new Map<string, Call[]>()
  /** By the seq of the result, or of what has replaced it. */
  readonly #answered = new Map<number, Call>()

  open(call: Call): void {
    const queue = this.#open.get(call.row.callId)
    if (queue) queue.push(call)
    else this.#open.set(call.row.callId, [call])
  }

  pending(callId = ''): Call | undefined {
    return this.#open.get(callId)?.[0]
  }

  answer(event: Extract<RunEvent, { kind: 'tool-result' }>): void {
    const call = this.#open.get(event.message.callId ?? '')?.shift()
    if (!call) return void this.unpaired++
    const { row } = call
    call.result = event.message
    row.status = event.message.isError ? 'error' : 'ok'
    row.durationMs = elapsed(row.time, event.time)
    row.result = resultOf(row.name, event)
    this.#answered.set(event.seq, call)
  }

  prune(resultSeq: number, replacementSeq: number): void {
    const call = this.#answered.get(resultSeq)
    if (!call?.row.result) return
    call.row.result.pruned = true
    this.#answered.set(replacementSeq, call)
  }

  /** The call that the entry with this seq answers. */
  answeredBy(seq: number): Call | undefined {
    return this.#answered.get(seq)
  }

  /** An answer never comes after its step, and a later step may use the id again. */
  endStep(): void {
    this.#open.clear()
  }
}
