import type { Fiber } from '@deepseek-ai/cordis'
import { originOf, parentOf, stateOf, waitingFor } from '@dsh-debugger/cordis-internals'
import type { PluginRow } from '@dsh-debugger/protocol/runtime'

const ROOT_UID = 0

/** Depth first, siblings in the order they were made. A fiber whose parent is going away hangs from the root. */
export function pluginTree(fibers: Fiber[], listenerCountOf: (uid: number) => number): PluginRow[] {
  const newestFirst = fibers.toSorted((a, b) => (b.uid ?? 0) - (a.uid ?? 0))
  const children = Map.groupBy(newestFirst, (fiber) => parentOf(fiber)?.uid ?? ROOT_UID)
  const below = (parentUid: number, depth: number): { fiber: Fiber; parentUid: number; depth: number }[] =>
    (children.get(parentUid) ?? []).map((fiber) => ({ fiber, parentUid, depth }))

  const rows: PluginRow[] = []
  const stack = below(ROOT_UID, 0)
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { fiber, parentUid, depth } = next
    const { uid, name } = fiber
    if (uid === null) continue
    const condition = { state: stateOf(fiber), listenerCount: listenerCountOf(uid), waitingFor: waitingFor(fiber) }
    rows.push({ uid, name, ...originOf(fiber), parentUid, depth, ...condition })
    stack.push(...below(uid, depth + 1))
  }
  return rows
}
