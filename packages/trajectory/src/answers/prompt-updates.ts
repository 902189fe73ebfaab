import type { PromptRepeat, RequestChange } from '@dsh-debugger/protocol/sessions'
import { blame } from '../attribution/blame.ts'
import type { Entry } from '../fold/model.ts'
import { requestsOf, type Asked } from '../fold/requests.ts'
import type { Run } from '../run.ts'
import { estimateTokens } from '../tokens.ts'
import { promptChange } from './request-changes.ts'

/** `tokens` is an estimate of what it added to the context, and `requests` counts those that had it. */
export type PromptUpdate = RequestChange & { stepIndex: number; seq: number; tokens: number; requests: number }

/** Each step that put a changed prompt in the history. That keeps the cache, and makes every later request longer. */
export function promptUpdates(run: Run): PromptUpdate[] {
  const updates: PromptUpdate[] = []
  /** Those still in the context, each with the number of requests made before it. */
  const held = new Map<Entry, [PromptUpdate, number]>()
  let sent = 0
  let previous: Asked | undefined
  for (const request of requestsOf(run.trajectory)) {
    const { step, prompt, entries, kept, dropped } = request
    if (held.size && dropped.length) {
      const stay = new Set(entries.slice(kept))
      for (const entry of dropped) {
        const [update, before = 0] = (!stay.has(entry) && held.get(entry)) || []
        if (update && held.delete(entry)) update.requests = sent - before
      }
    }
    const change = previous && !step.row.inherited && promptChange(previous.prompt, prompt)
    const added = change && entries.slice(kept).find(({ message, replaces }) => message.role === 'system' && !replaces)
    if (previous && change && added) {
      const size = { tokens: Math.round(estimateTokens(added.message.text)), requests: 0 }
      const update = {
        stepIndex: step.row.stepIndex,
        seq: added.seq,
        ...size,
        ...blame(change, [run, previous], [run, request]),
      }
      updates.push(update)
      held.set(added, [update, sent])
    }
    for (const { finish } of step.attempts) if (finish !== 'error') sent++
    previous = request
  }
  for (const [update, before] of held.values()) update.requests = sent - before
  return updates
}

/** The updates of each section together, the dearest first. */
export function promptRepeats(run: Run): PromptRepeat[] {
  const repeats = new Map<string, PromptRepeat>()
  for (const { seq: _seq, tokens, requests, ...change } of promptUpdates(run)) {
    const key = JSON.stringify([change.owner, change.subject])
    const repeat = repeats.get(key) ?? { ...change, count: 0, tokensAdded: 0, tokensBilled: 0 }
    repeats.set(key, repeat)
    repeat.count++
    repeat.tokensAdded += tokens
    repeat.tokensBilled += tokens * requests
  }
  return [...repeats.values()].sort((a, b) => b.tokensBilled - a.tokensBilled)
}
