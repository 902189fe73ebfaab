import { isCount, isRecord } from '../json.ts'
import type { LoadRule } from '../objection.ts'

/** The queue of waiting prompts is replayed. The first releases do that only at the next prompt, and so open the log. */
export const inbox: LoadRule = ({ rows, loader, object }) => {
  if (!loader.format) return
  const queues = new Map<unknown, unknown[]>([
    ['next-turn', []],
    ['next-step', []],
  ])
  const waiting = new Set<unknown>()
  for (const row of rows) {
    if (row.type !== 'agent/inbox/spliced') continue
    const { target, start, inserted } = row.data
    const removed = row.data.removedCount ?? 0
    const queue = queues.get(target)
    if (
      queue &&
      isCount(start) &&
      isCount(removed) &&
      start + removed <= queue.length &&
      Array.isArray(inserted) &&
      inserted.every(isRecord)
    ) {
      const ids = inserted.map(({ id }) => id)
      for (const id of queue.splice(start, removed, ...ids)) waiting.delete(id)
      if (ids.every((id) => waiting.size < waiting.add(id).size)) continue
    }
    return object('inbox', row, 'A change to the queue of prompts does not fit the queue.')
  }
}
