/** How every engine names a live Cordis fiber, so that their answers agree. */
import { fileURLToPath } from 'node:url'
import type { Context, EffectMeta, Fiber } from '@deepseek-ai/cordis'
import type { Culprit, Effect, FiberRef, Origin } from '@dsh-debugger/protocol/runtime'
import { RowCode } from './code/row-code.ts'
import { entryOf, isRowFiber, parentOf, stateOf } from './fiber-state.ts'

export { errorOf, isRowFiber, liveFibers, parentOf, stateOf, waitingFor } from './fiber-state.ts'

const MAX_EFFECT_DEPTH = 32
const IS_CONTEXT = Symbol.for('cordis.is')

export const isHostsOwn = (specifier: string): boolean => /^(?:@deepseek-ai\/|cordis:)/.test(specifier)

/** Listeners and child plugins that a row put on a context that is not its own. */
const adopted = new WeakMap<object, Fiber>()
const codes = new WeakMap<Fiber, RowCode>()

export const adopt = (thing: object, row: Fiber): void => void adopted.set(thing, row)
export const adopterOf = (thing: object): Fiber | undefined => adopted.get(thing)

/** `ctx.plugin()` returns a stand-in for the fiber, and a restart through it announces the stand-in. */
export function ownFiber(fiber: Fiber): Fiber {
  return fiber.ctx.fiber
}

export function refOf(fiber: Fiber): FiberRef {
  return { uid: fiber.uid, name: fiber.name, state: stateOf(fiber) }
}

/** The fiber of the row that a fiber comes from. */
export function rowFiberOf(fiber: Fiber): Fiber | undefined {
  if (isRowFiber(fiber)) return ownFiber(fiber)
  const parent = adopted.get(fiber) ?? parentOf(fiber)
  return parent ? rowFiberOf(parent) : undefined
}

export const baseOf = (ctx: Context): string => Reflect.get(ctx, 'baseUrl') ?? import.meta.url

/** Undefined unless the fiber comes from a row that the user added. */
export function codeOf(fiber: Fiber): RowCode | undefined {
  const row = rowFiberOf(fiber)
  const specifier = row && entryOf(row)?.options.name
  if (!row || typeof specifier !== 'string' || isHostsOwn(specifier)) return undefined
  if (!codes.has(row)) codes.set(row, new RowCode(baseOf(row.parent), plainSpecifier(specifier)))
  return codes.get(row)
}

/** What comes from an installed package starts with that package's name. */
function labelOf(fiber: Fiber): string {
  const parent = adopted.get(fiber) ?? parentOf(fiber)
  if (!parent) return fiber.name
  const installed = codeOf(fiber)?.installed?.name
  const entry = isRowFiber(fiber) ? entryOf(fiber) : undefined
  const id = entry && (entry.options.id ?? entry.id)
  if (entry && installed) return entry.options.name === installed ? installed : `${installed} › ${id}`
  if (fiber.runtime?.name) return installed ? `${labelOf(rowFiberOf(fiber) ?? parent)} › ${fiber.name}` : fiber.name
  const injected = Object.keys(fiber.inject)
  return id ?? `${labelOf(parent)} › ${injected.length ? `inject(${injected.join(', ')})` : '(anonymous)'}`
}

/** Later hosts turn a row's path into a URL. This is the path again. */
export function plainSpecifier(name: string): string {
  return /^file:\/\/\/(?!.*%2f)/i.test(name) ? fileURLToPath(name) : name
}

/** What a fiber's row names. */
export function specifierOf(fiber: Fiber): string | null {
  const name = entryOf(rowFiberOf(fiber) ?? fiber)?.options.name
  return name ? plainSpecifier(name) : null
}

/** As it is written. */
export const rowConfigOf = (row: Fiber): unknown => entryOf(row)?.options.config

export function originOf(fiber: Fiber): Origin {
  const row = entryOf(rowFiberOf(fiber) ?? fiber)?.options.id ?? null
  return { label: labelOf(fiber), row, package: codeOf(fiber)?.installed?.name ?? specifierOf(fiber) }
}

/** What the user installed to get an added fiber, or for a bare file its row's id. */
export function packageOfFiber(fiber: Fiber): string {
  const { row, label } = originOf(fiber)
  return codeOf(fiber)?.installed?.name ?? row ?? label
}

/** The plugin that is calling a service, from the `this` of the service's method. */
export function fiberOfService(service: unknown): Fiber | undefined {
  return fiberOfThis(Object(service).ctx)
}

export function culpritOf(fiber: Fiber): Culprit {
  const { label, ...source } = originOf(fiber)
  return { plugin: label, uid: fiber.uid, ...source }
}

/** The plugin that a context belongs to. */
export function fiberOf(ctx: Context): Fiber {
  return ctx.fiber
}

/** The fiber of a dispatch's `this`, where that is a context. */
export function fiberOfThis(thisArg: unknown): Fiber | undefined {
  if (typeof thisArg !== 'object' || thisArg === null || !Reflect.get(thisArg, IS_CONTEXT)) return undefined
  return Reflect.get(thisArg, 'fiber')
}

function copyEffects(effects: EffectMeta[], depth: number): Effect[] {
  if (depth > MAX_EFFECT_DEPTH) return []
  return effects.map(({ label, children }) => ({ label: String(label), children: copyEffects(children, depth + 1) }))
}

/** What a fiber has registered, and will undo when it unloads. */
export function effectsOf(fiber: Fiber): Effect[] {
  return copyEffects(fiber.getEffects(), 1)
}
