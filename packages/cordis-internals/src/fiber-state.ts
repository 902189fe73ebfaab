/** What a fiber says of itself. Nothing here needs Node, so DSH's page uses it too. */
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { FIBER_STATES, type FiberState } from '@dsh-debugger/protocol/runtime'

/** What the loader adds to a fiber. Children share the entry of the row that they come from. */
interface LoaderEntry {
  id: string
  options: { id?: string; name?: string; config?: unknown }
}

export const entryOf = (fiber: Fiber): LoaderEntry | undefined => Reflect.get(fiber, 'entry')

/** Every plugin fiber that has not been disposed. The root fiber is no plugin, and is not among them. */
export function liveFibers(ctx: Context): Fiber[] {
  const fibers: Fiber[] = []
  for (const runtime of ctx.registry.values())
    for (const fiber of runtime.fibers) if (fiber.uid !== null) fibers.push(fiber)
  return fibers
}

export function parentOf(fiber: Fiber): Fiber | null {
  return fiber.runtime ? fiber.parent.fiber : null
}

export function stateOf(fiber: Fiber): FiberState {
  return FIBER_STATES[fiber.state] ?? 'pending'
}

/** Whether a loader made this fiber for a row, rather than a plugin for its child. */
export function isRowFiber(fiber: Fiber): boolean {
  const parent = parentOf(fiber)
  return parent !== null && entryOf(fiber) !== undefined && entryOf(fiber) !== entryOf(parent)
}

/** What a failed fiber threw. */
export function errorOf(fiber: Fiber): unknown {
  return Reflect.get(fiber, '_error')
}

/** The injected services that keep a fiber from starting. */
export function waitingFor(fiber: Fiber): string[] {
  if (stateOf(fiber) !== 'pending') return []
  const resolved: Record<string, unknown> | undefined = Reflect.get(fiber, '_store')
  return Object.keys(fiber.inject).filter((name) => (resolved ? !resolved[name] : fiber.ctx.get(name) === undefined))
}
