import type { Context } from '@deepseek-ai/cordis'
import { codeOf, fiberOf, isRowFiber, liveFibers, originOf, refOf } from '@dsh-debugger/cordis-internals'
import type { TimedListener } from '@dsh-debugger/protocol/profiler'
import type { Origin } from '@dsh-debugger/protocol/runtime'

export type Suspect = Pick<TimedListener, 'owner' | 'origin' | 'isOwnerLoaded'>

/** The loaded row that owns the earliest of these files, leaving out the host's own. Nothing, without a loader. */
export function pluginOfFiles(
  ctx: Context,
  files: string[],
  isBuiltIn: (origin: Origin) => boolean,
): Suspect | undefined {
  const rows = liveFibers(ctx)
    .filter((fiber) => isRowFiber(fiber) && !isBuiltIn(originOf(fiber)))
    // The profiler's own wrappers are on the stack under every listener.
    .filter((fiber) => originOf(fiber).row !== originOf(fiberOf(ctx)).row)
  for (const file of files) {
    const fiber = rows.find((row) => codeOf(row)?.owns(file))
    if (!fiber) continue
    const weak = new WeakRef(fiber)
    return { owner: refOf(fiber), origin: originOf(fiber), isOwnerLoaded: () => typeof weak.deref()?.uid === 'number' }
  }
  return undefined
}
