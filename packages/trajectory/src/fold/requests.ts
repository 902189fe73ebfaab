import type { Entry, Step } from './model.ts'
import type { Trajectory } from './trajectory.ts'

/** What one step sent. `entries` is reused by the next step: copy it to keep it. */
export interface Request {
  step: Step
  /** The system prompt in force, wherever in the request it stands. */
  prompt: string | undefined
  entries: readonly Entry[]
  /** How many leading entries are those of the request before. */
  kept: number
  /** What the request before had from there on. Empty when this one extends it. */
  dropped: readonly Entry[]
}

const NOTHING: readonly Entry[] = []

/** The latest system message, with any later changes to its sections. */
class Prompt {
  text: string | undefined
  readonly #sections = new Map<string, string | undefined>()

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) this.add(entry)
  }

  add({ message }: Entry): void {
    if (message.role !== 'system' || message.isEmpty) return
    const isUpdate = message.isPartial && this.#sections.size > 0
    if (!isUpdate) this.#sections.clear()
    for (const { name, text } of message.sections ?? []) this.#sections.set(name, text)
    this.text = isUpdate ? [...this.#sections.values()].join('') : message.text
  }
}

/** Each step's request in turn, in time linear in the run but for replacements. */
export function* requestsOf({ steps, entries }: Trajectory): Generator<Request> {
  const shown: Entry[] = []
  let applied = 0
  let prompt: Prompt | undefined
  for (const step of steps) {
    let kept = shown.length
    let dropped = NOTHING
    for (const entry of entries.slice(applied, step.entryCount)) {
      const { replaces } = entry
      // The two ends are entries, and the span between them goes by position: seqs are not in order there.
      const start = replaces ? shown.findLastIndex(({ seq }) => seq === replaces.start) : -1
      const end = start < 0 ? -1 : shown.findLastIndex(({ seq }) => seq === replaces?.end)
      if (end < start || start < 0) {
        shown.push(entry)
        prompt?.add(entry)
        continue
      }
      if (start < kept) [dropped, kept] = [shown.slice(start, kept).concat(dropped), start]
      shown.splice(start, end - start + 1, entry)
      prompt = undefined
    }
    applied = Math.max(applied, step.entryCount)
    prompt ??= new Prompt(shown)
    yield { step, prompt: step.header?.system ?? prompt.text, entries: shown, kept, dropped }
  }
}

/** As much of a request as outlasts the next. */
export type Asked = Pick<Request, 'step' | 'prompt'>

export function requestAt(trajectory: Trajectory, stepIndex: number): Request | undefined {
  for (const request of requestsOf(trajectory)) if (request.step.row.stepIndex === stepIndex) return request
  return undefined
}
