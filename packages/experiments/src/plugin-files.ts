import { createRequire } from 'node:module'
import { dirname, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { isRowFiber, originOf, refOf } from '@dsh-debugger/protocol/fibers'
import type { TimedListener } from '@dsh-debugger/protocol/profiler'
import type { Origin } from '@dsh-debugger/protocol/runtime'

export type Suspect = Pick<TimedListener, 'owner' | 'origin' | 'isOwnerLoaded'>

/** The index of the first file that is the row's: its main file, or for a package any beside or below that. */
function firstOwned(fiber: Fiber, files: string[]): number {
  try {
    const name = originOf(fiber).package ?? ''
    const base: unknown = Reflect.get(fiber.parent, 'baseUrl')
    const require = createRequire(typeof base === 'string' ? base : import.meta.url)
    const main = require.resolve(name.startsWith('file:') ? fileURLToPath(name) : name)
    const isPackage = /^[@\w][^:]*$/.test(name)
    return files.findIndex((file) => file === main || (isPackage && file.startsWith(dirname(main) + sep)))
  } catch {
    return -1
  }
}

/** The loaded row that owns the earliest of these files, leaving out the host's own. Nothing, without a loader. */
export function pluginOfFiles(
  ctx: Context,
  files: string[],
  isBuiltIn: (origin: Origin) => boolean,
): Suspect | undefined {
  const [best] = [...ctx.registry.values()]
    .flatMap((runtime) => [...runtime.fibers])
    .filter((fiber) => fiber.uid !== null && isRowFiber(fiber) && !isBuiltIn(originOf(fiber)))
    // The profiler's own wrappers are on the stack under every listener.
    .filter((fiber) => originOf(fiber).row !== originOf(ctx.fiber).row)
    .map((fiber) => ({ fiber, depth: firstOwned(fiber, files) }))
    .filter(({ depth }) => depth >= 0)
    .sort((a, b) => a.depth - b.depth)
  if (!best) return undefined
  const weak = new WeakRef(best.fiber)
  return {
    owner: refOf(best.fiber),
    origin: originOf(best.fiber),
    isOwnerLoaded: () => typeof weak.deref()?.uid === 'number',
  }
}
