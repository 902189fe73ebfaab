import type { EffectMeta, Fiber as CordisFiber } from '@deepseek-ai/cordis'
import { parentOf, refOf, stateOf } from '@dsh-debugger/protocol/fibers'
import type { Effect, Fiber } from '@dsh-debugger/protocol/runtime'
import { missingServices } from '../cordis.ts'

const MAX_EFFECT_DEPTH = 32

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
