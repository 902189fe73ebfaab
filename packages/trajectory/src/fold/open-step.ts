import type { Failure, RunEvent, Usage } from '@dsh-debugger/session-log'
import { snippet } from '../snippet.ts'
import { add, elapsed } from '../sums.ts'
import type { Attempt, Step } from './model.ts'

/** A step that events still arrive for. It keeps its row current. */
export class OpenStep {
  readonly step: Step
  #interrupted = false

  constructor(step: Step) {
    this.step = step
  }

  attempt(attempt: Attempt): void {
    const { row, attempts } = this.step
    attempts.push(attempt)
    row.ttftMs ??= elapsed(row.time, attempt.firstTokenAt)
    this.#sumUsages()
  }

  reply({ seq, time, message, usage, interrupted, provider, model }: Extract<RunEvent, { kind: 'reply' }>): void {
    const { step } = this
    const { row } = step
    const attempt = step.attempts.at(-1)
    if (attempt && usage) attempt.usage = usage
    this.#sumUsages()
    this.#interrupted = interrupted
    step.reply = message
    step.provider = provider
    step.model = model
    row.messageSeq = seq
    row.modelMs = elapsed(row.time, time)
    row.decodeMs = elapsed(attempt?.firstTokenAt, time)
    if (message.text) row.textSnippet = snippet(message.text)
    if (message.reasoning) row.reasoningSnippet = snippet(message.reasoning)
  }

  /** The status is the model request's. A tool's failure shows on the tool's own row. */
  close(time: number | undefined): void {
    const { row, attempts, reply } = this.step
    const last = attempts.at(-1)
    row.durationMs = elapsed(row.time, time)
    if (reply && !this.#interrupted) row.status = 'ok'
    else if (last?.finish === 'error') this.fail(last.failure)
    else row.status = 'aborted'
  }

  fail(failure: Failure | undefined): void {
    const { row } = this.step
    row.status = 'error'
    row.errorCode = failure?.code
    row.errorMessage = failure && snippet(failure.message)
  }

  #sumUsages(): void {
    const { row, attempts } = this.step
    const sum = (figure: keyof Usage): number | undefined =>
      attempts.reduce<number | undefined>((total, { usage }) => add(total, usage?.[figure]), undefined)
    row.inputTokens = sum('input')
    row.cacheReadTokens = sum('cacheRead')
    row.outputTokens = sum('output')
    row.contextTokens = attempts.at(-1)?.usage?.input
  }
}
