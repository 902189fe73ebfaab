import type { Entry, Step } from './model.ts'
import type { Trajectory } from './trajectory.ts'

/** What one step sent. `entries` is reused by the next step: copy it to keep it. */
export interface Request {
  step: Step
  entries: readonly Entry[]
  /** How many leading entries are those of the request before. */
  kept: number
  /** What the request before had from there on. Empty when this one extends it. */
  dropped: readonly Entry[]
}

const NOTHING: readonly Entry[] = []

/** Each step's request in turn, in time linear in the run but for replacements. */
export function* requestsOf({ steps, entries }: Trajectory): Generator<Request> {
  const shown: Entry[] = []
  let applied = 0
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
        continue
      }
      if (start < kept) [dropped, kept] = [shown.slice(start, kept).concat(dropped), start]
      shown.splice(start, end - start + 1, entry)
    }
    applied = Math.max(applied, step.entryCount)
    yield { step, entries: shown, kept, dropped }
  }
}

export function requestAt(trajectory: Trajectory, stepIndex: number): Request | undefined {
  for (const request of requestsOf(trajectory)) if (request.step.row.stepIndex === stepIndex) return request
  return undefined
}

/** The prompt in force: the header's, or else the latest system message, with any later changes to its sections. */
export function systemPromptOf({ step, entries }: Request): string | undefined {
  if (step.header?.system !== undefined) return step.header.system
  let sections = new Map<string, string | undefined>()
  let prompt: string | undefined
  for (const { message } of entries) {
    if (message.role !== 'system' || message.isEmpty) continue
    const isUpdate = message.isPartial && sections.size > 0
    if (!isUpdate) sections = new Map()
    for (const { name, text } of message.sections ?? []) sections.set(name, text)
    prompt = isUpdate ? [...sections.values()].join('') : message.text
  }
  return prompt
}
