import type { RequestChange } from '@dsh-debugger/protocol/sessions'
import { blame } from '../attribution/blame.ts'
import { requestsOf, type Asked } from '../fold/requests.ts'
import type { Run } from '../run.ts'
import { CHARS_PER_TOKEN } from './context.ts'
import { promptChange } from './request-changes.ts'

/** `tokens` is an estimate of what it added to the context. */
export type PromptUpdate = RequestChange & { stepIndex: number; seq: number; tokens: number }

/** Each step that put a changed prompt in the history. That keeps the cache, and makes every later request longer. */
export function promptUpdates(run: Run): PromptUpdate[] {
  const updates: PromptUpdate[] = []
  let previous: Asked | undefined
  for (const request of requestsOf(run.trajectory)) {
    const { step, prompt, entries, kept } = request
    const change = previous && !step.row.inherited && promptChange(previous.prompt, prompt)
    const added = change && entries.slice(kept).find(({ message, replaces }) => message.role === 'system' && !replaces)
    if (previous && change && added) {
      const tokens = Math.ceil(added.message.text.length / CHARS_PER_TOKEN)
      updates.push({
        stepIndex: step.row.stepIndex,
        seq: added.seq,
        tokens,
        ...blame(change, [run, previous], [run, request]),
      })
    }
    previous = request
  }
  return updates
}
