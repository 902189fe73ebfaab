import { messageOf } from '@dsh-debugger/protocol'
import type { DeepEstimate, DeepReport, Diagnosis, RunFinding } from '@dsh-debugger/protocol/diagnosis'
import type { PriceTable } from '@dsh-debugger/protocol/sessions'
import { costOf, type Run, type Step } from '@dsh-debugger/trajectory'
import type * as v from 'valibot'
import { summarize, toFinding } from '../diagnose.ts'
import { ASK, Candidate, Explanation, Half, MAX_REPLY_TOKENS, question, readReply, SYSTEM } from './questions.ts'
import { CHARS_PER_TOKEN, happeningsOf, taskOf, transcriptOf } from './transcript.ts'

const HALVINGS = 2
/** The whole run, the halvings, what is left of them, a choice and the explanation; and one of them asked again. */
const MAX_CALLS = HALVINGS + 5
const NEIGHBOURS = 2
const MAX_HINTS = 10

export interface Model {
  name: string
  /** At temperature 0. Rejects when the request fails or the signal aborts. */
  complete(request: { system: string; prompt: string; maxTokens: number }, signal: AbortSignal): Promise<string>
}

export interface DeepOptions {
  /** The most input of one call. @defaultValue 48000 */
  contextTokens?: number
  signal?: AbortSignal
  onCall?(done: number, atMost: number): void
}

function preambleOf(run: Run, { findings }: Diagnosis): string {
  const likeliest = findings.toSorted((a, b) => Number(a.recovered) - Number(b.recovered)).slice(0, MAX_HINTS)
  const hints = likeliest.map(({ stepIndex: step, detector, recovered }) => ({ step, detector, recovered }))
  return `${taskOf(run)}\n${JSON.stringify({ hints })}`
}

/** What is left of a call's input for the steps. */
const budgetOf = (preamble: string, contextTokens = 48_000): number =>
  contextTokens * CHARS_PER_TOKEN - SYSTEM.length - preamble.length - 600

export function estimateDeep(
  run: Run,
  heuristic: Diagnosis,
  contextTokens = 48_000,
  prices?: PriceTable,
): DeepEstimate {
  const preamble = preambleOf(run, heuristic)
  const budget = budgetOf(preamble, contextTokens)
  const { text, summarized } = transcriptOf(run.trajectory.steps, budget)
  // A part of a run that had to be shortened may fill the budget again.
  const perCall = contextTokens - Math.floor((summarized ? 0 : budget - text.length) / CHARS_PER_TOKEN)
  const [inputTokens, outputTokens] = [MAX_CALLS * perCall, MAX_CALLS * MAX_REPLY_TOKENS]
  const cost = costOf({ totalInput: inputTokens, cacheRead: null, totalOutput: outputTokens }, prices)
  return {
    calls: MAX_CALLS,
    inputTokens,
    outputTokens,
    cost: cost && cost.total !== null ? { total: cost.total, currency: cost.currency } : null,
  }
}

class Investigation {
  calls = 0
  summarized: string | null = null
  readonly #steps: Step[]
  readonly #preamble: string
  readonly #model: Model
  readonly #options: DeepOptions
  #hasAskedAgain = false

  constructor(run: Run, heuristic: Diagnosis, model: Model, options: DeepOptions) {
    this.#steps = run.trajectory.steps
    this.#preamble = preambleOf(run, heuristic)
    this.#model = model
    this.#options = options
  }

  readWhole(): Promise<number | null> {
    return this.#pick(this.#steps, ASK.whole, () => true)
  }

  async bisect(): Promise<number | null> {
    let [first, last] = [0, this.#steps.length - 1]
    for (let round = 0; round < HALVINGS && last - first > 3; round++) {
      const middle = (first + last) >> 1
      const { faultInFirstHalf } = await this.#ask(Half, this.#steps.slice(0, last + 1), ASK.half(first, middle, last))
      ;[first, last] = faultInFirstHalf ? [first, middle] : [middle + 1, last]
    }
    const shown = this.#steps.slice(Math.max(0, first - NEIGHBOURS), last + NEIGHBOURS + 1)
    return this.#pick(shown, ASK.narrowed(first, last), (index) => index >= first && index <= last)
  }

  choose(a: number, b: number): Promise<number | null> {
    return this.#pick(this.#around(a, b), ASK.choose(a, b), (index) => index === a || index === b)
  }

  async explain(index: number): Promise<{ cause: RunFinding; droppedQuotes: number }> {
    const shown = this.#around(index)
    const { reason, fix, mode, quotes } = await this.#ask(Explanation, shown, ASK.explain(index))
    const happenings = this.#steps.flatMap(happeningsOf)
    const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim()
    const evidence = quotes.slice(0, 10).flatMap(({ seq, text }) => {
      const source =
        squeeze(text) && happenings.find((event) => event.seq === seq && squeeze(event.text).includes(squeeze(text)))
      return source ? { seq, stepIndex: source.stepIndex, text: squeeze(text).slice(0, 300).toWellFormed() } : []
    })
    const { row, calls } = this.#steps[index] ?? {}
    const at = { stepIndex: index, seq: calls?.[0]?.row.seq ?? row?.messageSeq ?? row?.seq ?? 0 }
    const detected = {
      at,
      blame: 'agent' as const,
      tool: calls?.[0]?.row.name,
      summary: reason,
      recovered: false,
      evidence,
      suggestion: fix,
      instruction: fix,
    }
    return {
      cause: toFinding({ id: 'deep', mode }, detected, this.#steps),
      droppedQuotes: quotes.length - evidence.length,
    }
  }

  #around(...indexes: number[]): Step[] {
    return this.#steps.filter((_step, at) => indexes.some((index) => Math.abs(at - index) <= NEIGHBOURS))
  }

  async #pick(shown: Step[], ask: string, allows: (index: number) => boolean): Promise<number | null> {
    const isValid = ({ step }: { step: number | null }): boolean =>
      step === null || (step in this.#steps && allows(step))
    return (await this.#ask(Candidate, shown, ask, isValid)).step
  }

  async #ask<Schema extends v.GenericSchema>(
    schema: Schema,
    shown: Step[],
    ask: string,
    isValid: (answer: v.InferOutput<Schema>) => boolean = () => true,
  ): Promise<v.InferOutput<Schema>> {
    const { contextTokens, signal = new AbortController().signal, onCall } = this.#options
    const { text, summarized } = transcriptOf(shown, budgetOf(this.#preamble, contextTokens))
    this.summarized ??= summarized
    signal.throwIfAborted()
    onCall?.(this.calls, MAX_CALLS)
    this.calls++
    const request = { system: SYSTEM, prompt: question(`${this.#preamble}\n${text}`, ask), maxTokens: MAX_REPLY_TOKENS }
    const answer = readReply(schema, await this.#model.complete(request, signal))
    if (answer !== undefined && isValid(answer)) return answer
    if (this.#hasAskedAgain)
      throw new Error('The model twice gave a reply that was not the JSON asked for, or named a step out of range.')
    this.#hasAskedAgain = true
    return this.#ask(schema, shown, `${ask} Give only that JSON object.`, isValid)
  }
}

async function investigate(run: Run, heuristic: Diagnosis, model: Model, options: DeepOptions): Promise<DeepReport> {
  if (!run.trajectory.steps.length) throw new Error('The run has no step to examine.')
  const investigation = new Investigation(run, heuristic, model, options)
  const whole = await investigation.readWhole()
  // Bisecting supposes a fault, so it would find one in any run.
  const bisected = whole === null ? null : await investigation.bisect()
  const chosen =
    whole !== null && bisected !== null && whole !== bisected ? await investigation.choose(whole, bisected) : whole
  const verdict = chosen === null ? { cause: null, droppedQuotes: 0 } : await investigation.explain(chosen)
  const { calls, summarized } = investigation
  return { model: model.name, asOfSeq: run.asOfSeq, ...verdict, candidates: { whole, bisected }, summarized, calls }
}

/** The deterministic report with a model's verdict; or, on any failure, that report with `deepError`. */
export async function diagnoseDeeply(
  run: Run,
  heuristic: Diagnosis,
  model: Model,
  options: DeepOptions = {},
): Promise<Diagnosis> {
  try {
    const deep = await investigate(run, heuristic, model, options)
    const rootCause = deep.cause ?? heuristic.rootCause
    const summary = summarize(rootCause, heuristic.findingCount, heuristic.recordedOutcome)
    return {
      ...heuristic,
      mode: 'deep',
      deep,
      rootCause,
      summary: deep.cause ? summary : `${summary} The model saw no fault.`,
    }
  } catch (error) {
    const isTimeout = Reflect.get(Object(options.signal?.reason), 'name') === 'TimeoutError'
    return {
      ...heuristic,
      deepError: options.signal?.aborted ? (isTimeout ? 'It ran out of time.' : 'It was cancelled.') : messageOf(error),
    }
  }
}
