import type { StepRow } from '@dsh-debugger/protocol/sessions'
import type { Failure, RunEvent, Usage } from '@dsh-debugger/session-log'
import { snippet } from './snippet.ts'
import { add, elapsed } from './sums.ts'

/** A step that events still arrive for. It keeps its row current. */
export class OpenStep {
  readonly row: StepRow
  /** One entry for each attempt. */
  readonly #usages: (Usage | undefined)[] = []
  #firstTokenAt: number | undefined
  #lastFailure: Failure | undefined
  #lastFinish: string | undefined
  #interrupted = false

  constructor(row: StepRow) {
    this.row = row
  }

  attempt({ usage, firstTokenAt, finish, failure }: Extract<RunEvent, { kind: 'attempt' }>): void {
    this.#usages.push(usage)
    this.#firstTokenAt = firstTokenAt
    this.#lastFinish = finish
    this.#lastFailure = failure
    this.row.ttftMs ??= elapsed(this.row.time, firstTokenAt)
    this.#sumUsages()
  }

  reply({ seq, time, text, reasoning, usage, interrupted }: Extract<RunEvent, { kind: 'reply' }>): void {
    const { row } = this
    if (usage) this.#usages[Math.max(this.#usages.length - 1, 0)] = usage
    this.#sumUsages()
    this.#interrupted = interrupted
    row.messageSeq = seq
    row.modelMs = elapsed(row.time, time)
    row.decodeMs = elapsed(this.#firstTokenAt, time)
    if (text) row.textSnippet = snippet(text)
    if (reasoning) row.reasoningSnippet = snippet(reasoning)
  }

  /** The status is the model request's. A tool's failure shows on the tool's own row. */
  close(time: number | undefined): void {
    const { row } = this
    row.durationMs = elapsed(row.time, time)
    if (row.messageSeq !== undefined && !this.#interrupted) row.status = 'ok'
    else if (this.#lastFinish === 'error') this.fail(this.#lastFailure)
    else row.status = 'aborted'
  }

  fail(failure: Failure | undefined): void {
    this.row.status = 'error'
    this.row.errorCode = failure?.code
    this.row.errorMessage = failure && snippet(failure.message)
  }

  #sumUsages(): void {
    const sum = (figure: keyof Usage): number | undefined =>
      this.#usages.reduce<number | undefined>((total, usage) => add(total, usage?.[figure]), undefined)
    this.row.inputTokens = sum('input')
    this.row.cacheReadTokens = sum('cacheRead')
    this.row.outputTokens = sum('output')
  }
}
