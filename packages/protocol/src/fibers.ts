/** How every engine names a live Cordis fiber, so that their answers agree. */
import type { Context, Fiber } from '@deepseek-ai/cordis'
import type { Culprit } from './runtime/findings.ts'
import type { Disclosure } from './runtime/service.ts'
import { FIBER_STATES, type ErrorInfo, type FiberRef, type FiberState, type Origin } from './runtime/shapes.ts'

/** What the loader adds to a fiber. Children share the entry of the row that they come from. */
interface LoaderEntry {
  id: string
  options: { id?: string; name?: string }
}

const MAX_ERROR_LENGTH = 2000

const entryOf = (fiber: Fiber): LoaderEntry | undefined => Reflect.get(fiber, 'entry')

/** Every plugin fiber that has not been disposed. The root fiber is no plugin, and is not among them. */
export function liveFibers(ctx: Context): Fiber[] {
  return [...ctx.registry.values()].flatMap((runtime) => [...runtime.fibers]).filter((fiber) => fiber.uid !== null)
}

/** `ctx.plugin()` returns a stand-in for the fiber, and a restart through it announces the stand-in. */
export function ownFiber(fiber: Fiber): Fiber {
  return fiber.ctx.fiber
}

export function parentOf(fiber: Fiber): Fiber | null {
  return fiber.runtime ? fiber.parent.fiber : null
}

export function stateOf(fiber: Fiber): FiberState {
  return FIBER_STATES[fiber.state] ?? 'pending'
}

export function refOf(fiber: Fiber): FiberRef {
  return { uid: fiber.uid, name: fiber.name, state: stateOf(fiber) }
}

function labelOf(fiber: Fiber): string {
  const parent = parentOf(fiber)
  if (!parent || fiber.runtime?.name) return fiber.name
  const entry = entryOf(fiber)
  if (entry && isRowFiber(fiber)) return entry.options.id ?? entry.id
  const injected = Object.keys(fiber.inject)
  return `${labelOf(parent)} › ${injected.length ? `inject(${injected.join(', ')})` : '(anonymous)'}`
}

export function originOf(fiber: Fiber): Origin {
  const entry = entryOf(fiber)
  return { label: labelOf(fiber), row: entry?.options.id ?? null, package: entry?.options.name ?? null }
}

export function culpritOf(fiber: Fiber): Culprit {
  const { label, ...source } = originOf(fiber)
  return { plugin: label, uid: fiber.uid, ...source }
}

/** Whether a loader made this fiber for a row, rather than a plugin for its child. */
export function isRowFiber(fiber: Fiber): boolean {
  const parent = parentOf(fiber)
  return parent !== null && entryOf(fiber) !== undefined && entryOf(fiber) !== entryOf(parent)
}

export function describeError(error: unknown, { content }: Disclosure): ErrorInfo {
  const name = error instanceof Error ? error.name : 'Error'
  if (!content) return { name }
  return { name, message: (error instanceof Error ? error.message : String(error)).slice(0, MAX_ERROR_LENGTH) }
}

/** For the end of a message. */
export function errorText({ name, message }: ErrorInfo): string {
  return message === undefined ? `${name} (its text needs content authority)` : `${name}: ${message}`
}
