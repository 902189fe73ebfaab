import type { Context, Fiber } from '@deepseek-ai/cordis'
import {
  errorOf,
  isRowFiber,
  liveFibers,
  parentOf,
  providedServices,
  rowNameOf,
  stateOf,
  waitingFor,
} from '@dsh-debugger/cordis-internals/page'
import type { PagePlugin } from '@dsh-debugger/protocol/runtime'
import { thrownInPage } from './thrown.ts'

const MAX_PLUGINS = 5000

function labelOf(fiber: Fiber): string {
  if (isRowFiber(fiber)) return rowNameOf(fiber) ?? fiber.name
  const injected = Object.keys(fiber.inject)
  return fiber.runtime?.name || (injected.length ? `inject(${injected.join(', ')})` : '(anonymous)')
}

/** The plugins of the page, each after its parent. A half is at the top, and not under the loader that made it. */
export function pagePlugins(ctx: Context): PagePlugin[] {
  const fibers = liveFibers(ctx).sort((a, b) => Number(a.uid) - Number(b.uid))
  const children = Map.groupBy(fibers, (fiber) => (isRowFiber(fiber) ? 0 : (parentOf(fiber)?.uid ?? 0)))
  const provisions = Map.groupBy(providedServices(ctx), ({ fiber }) => fiber.uid)
  const under = (parentUid: number, depth: number): PagePlugin[] =>
    (children.get(parentUid) ?? []).flatMap((fiber) => {
      const [uid, state] = [Number(fiber.uid), stateOf(fiber)]
      const plugin: PagePlugin = {
        uid,
        parentUid,
        depth,
        label: labelOf(fiber),
        package: rowNameOf(fiber) ?? null,
        state,
        inject: Object.keys(fiber.inject),
        provides: provisions.get(uid)?.map(({ name }) => name) ?? [],
        waitingFor: waitingFor(fiber),
        error: state === 'failed' ? thrownInPage(errorOf(fiber)).error : undefined,
      }
      return [plugin, ...under(uid, depth + 1)]
    })
  return under(0, 0).slice(0, MAX_PLUGINS)
}
