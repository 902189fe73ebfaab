import type { EffectMeta, Fiber as CordisFiber } from '@deepseek-ai/cordis'
import {
  FIBER_STATES,
  type Disclosure,
  type Effect,
  type ErrorInfo,
  type Fiber,
  type FiberRef,
  type FiberState,
  type Origin,
} from '@dsh-debugger/protocol/runtime'
import { entryOf, missingServices, parentOf } from './cordis.ts'

const MAX_EFFECT_DEPTH = 32
const MAX_ERROR_LENGTH = 2000

export function stateOf(fiber: CordisFiber): FiberState {
  return FIBER_STATES[fiber.state] ?? 'pending'
}

export function refOf(fiber: CordisFiber): FiberRef {
  return { uid: fiber.uid, name: fiber.name, state: stateOf(fiber) }
}

function labelOf(fiber: CordisFiber): string {
  const parent = parentOf(fiber)
  if (!parent || fiber.runtime?.name) return fiber.name
  const entry = entryOf(fiber)
  if (entry && entry !== entryOf(parent)) return entry.options.id ?? entry.id
  const injected = Object.keys(fiber.inject)
  return injected.length ? `inject(${injected.join(', ')})` : '(anonymous)'
}

export function originOf(fiber: CordisFiber): Origin {
  const entry = entryOf(fiber)
  return { label: labelOf(fiber), row: entry?.options.id ?? null, package: entry?.options.name ?? null }
}

export function waitingFor(fiber: CordisFiber): string[] {
  return stateOf(fiber) === 'pending' ? missingServices(fiber) : []
}

function copyEffects(effects: EffectMeta[], depth: number): Effect[] {
  if (depth > MAX_EFFECT_DEPTH) return []
  return effects.map(({ label, children }) => ({ label: String(label), children: copyEffects(children, depth + 1) }))
}

export function describeFiber(fiber: CordisFiber): Fiber {
  const parent = parentOf(fiber)
  return {
    uid: fiber.uid ?? -1,
    name: fiber.name,
    state: stateOf(fiber),
    parent: parent && refOf(parent),
    inject: Object.keys(fiber.inject),
    effects: copyEffects(fiber.getEffects(), 1),
  }
}

export function describeError(error: unknown, { content }: Disclosure): ErrorInfo {
  const name = error instanceof Error ? error.name : 'Error'
  if (!content) return { name }
  return { name, message: (error instanceof Error ? error.message : String(error)).slice(0, MAX_ERROR_LENGTH) }
}
