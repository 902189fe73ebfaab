import type { Fiber as CordisFiber } from '@deepseek-ai/cordis'
import { effectsOf, parentOf, refOf, stateOf } from '@dsh-debugger/cordis-internals'
import type { Fiber } from '@dsh-debugger/protocol/runtime'

export function describeFiber(fiber: CordisFiber): Fiber {
  const parent = parentOf(fiber)
  return {
    uid: fiber.uid ?? -1,
    name: fiber.name,
    state: stateOf(fiber),
    parent: parent && refOf(parent),
    inject: Object.keys(fiber.inject),
    effects: effectsOf(fiber),
  }
}
