import type { Row, StepRow, ToolRow, TurnRow } from '@dsh-debugger/protocol/sessions'
import type { EventSink, RunEvent, RunHeader, Usage } from '@dsh-debugger/session-log'
import { OpenStep } from './open-step.ts'
import { snippet } from './snippet.ts'
import { elapsed } from './sums.ts'
import { argsOf, resultOf } from './tool-rows.ts'

type Event<Kind> = Extract<RunEvent, { kind: Kind }>

/** Folds a run's events into rows, one event at a time, so a live run costs only its new events. */
export class Trajectory implements EventSink {
  readonly rows: Row[] = []
  /** What compaction requests cost, which belongs to no step. Inherited ones are left out. */
  readonly compactionUsages: Usage[] = []
  turnCount = 0
  stepCount = 0
  /** Results whose call is not in the log. */
  unpairedResults = 0

  readonly #seedLength: number
  /** A provider may reuse an id, so each one has a queue. */
  readonly #openCalls = new Map<string, ToolRow[]>()
  #turn: TurnRow | undefined
  #step: OpenStep | undefined

  constructor(header: RunHeader) {
    this.#seedLength = header.seedLength ?? 0
  }

  push(event: RunEvent): void {
    switch (event.kind) {
      case 'turn-start':
        this.#endTurn({ kind: 'turn-end', seq: event.seq, reason: 'interrupted' })
        this.turnCount++
        this.#turn = this.#add({ kind: 'turn', seq: event.seq, turn: event.turn, time: event.time })
        return
      case 'turn-end':
        return this.#endTurn(event)
      case 'prompt':
        if (this.#turn) this.#turn.prompt ??= snippet(event.text)
        return
      case 'step-start':
        return this.#startStep(event)
      case 'step-end':
        return this.#step?.close(event.time)
      case 'attempt':
        return this.#step?.attempt(event)
      case 'reply':
        return this.#step?.reply(event)
      case 'retry':
        if (this.#step) this.#step.row.retries = (this.#step.row.retries ?? 0) + 1
        return
      case 'tool-call':
        return this.#openCall(event)
      case 'tool-result':
        return this.#answerCall(event)
      case 'compaction':
        if (event.usage && event.seq >= this.#seedLength) this.compactionUsages.push(event.usage)
    }
  }

  #add<Added extends Row>(row: Added): Added {
    if (row.seq < this.#seedLength) row.inherited = true
    this.rows.push(row)
    return row
  }

  #startStep({ seq, time, turn, step }: Event<'step-start'>): void {
    if (this.#step?.row.status === 'running') this.#step.close(undefined)
    // An answer never comes after its step, and a later step may use the id again.
    this.#openCalls.clear()
    const stepIndex = this.stepCount++
    this.#step = new OpenStep(this.#add<StepRow>({ kind: 'step', seq, turn, step, stepIndex, time, status: 'running' }))
  }

  #endTurn({ time, reason, failure }: Event<'turn-end'>): void {
    const [turn, step] = [this.#turn, this.#step]
    this.#turn = this.#step = undefined
    if (step?.row.status === 'running') step.close(time)
    // A plugin that throws before the request leaves no failed attempt, only the turn's error.
    if (failure && step?.row.status === 'aborted') step.fail(failure)
    if (!turn) return
    turn.reason = reason
    turn.durationMs = elapsed(turn.time, time)
    turn.errorCode = failure?.code
    turn.errorMessage = failure && snippet(failure.message)
  }

  #openCall({ seq, time, turn, step, callId, name, arguments: raw }: Event<'tool-call'>): void {
    const place = { seq, turn, step, stepIndex: Math.max(this.stepCount - 1, 0), time }
    const row = this.#add<ToolRow>({ kind: 'tool', ...place, callId, name, ...argsOf(raw), status: 'pending' })
    const queue = this.#openCalls.get(callId)
    if (queue) queue.push(row)
    else this.#openCalls.set(callId, [row])
  }

  #answerCall(event: Event<'tool-result'>): void {
    const row = this.#openCalls.get(event.callId)?.shift()
    if (!row) return void this.unpairedResults++
    row.status = event.isError ? 'error' : 'ok'
    row.durationMs = elapsed(row.time, event.time)
    row.result = resultOf(row.name, event)
  }
}
