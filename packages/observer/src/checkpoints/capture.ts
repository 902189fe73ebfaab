import type { Fiber } from '@deepseek-ai/cordis'
import type { Checkpoint, CheckpointScope, Effect, Listener } from '@dsh-debugger/protocol/runtime'
import { describeFiber } from '../registry/fibers.ts'
import { eventNamesOf, type LiveListener } from '../registry/listeners.ts'
import { canonicalJson, compareText, digestOf } from './canonical.ts'

const sortedSet = (names: string[]): string[] => [...new Set(names)].sort(compareText)

function sortEffects(effects: Effect[]): Effect[] {
  const copies = effects.map(({ label, children }) => ({ label, children: sortEffects(children) }))
  if (copies.length < 2) return copies
  return copies
    .map((effect) => ({ effect, key: canonicalJson(effect) }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ effect }) => effect)
}

function compareListeners(a: Listener, b: Listener): number {
  return compareText(a.event, b.event) || compareText(a.owner?.name ?? '', b.owner?.name ?? '') || a.order - b.order
}

export function capture(allFibers: Fiber[], allListeners: LiveListener[], asked: CheckpointScope): Checkpoint {
  const { eventNames, fiberNames } = asked
  const scope = {
    ...(eventNames && { eventNames: sortedSet(eventNames) }),
    ...(fiberNames && { fiberNames: sortedSet(fiberNames) }),
  }
  const isEverything = !eventNames && !fiberNames
  const [events, names] = [new Set(eventNames), new Set(fiberNames)]

  const inScope = allListeners.filter(
    ({ listener, fiber }) => isEverything || events.has(listener.event) || names.has(fiber.name),
  )
  const owners = new Set(inScope.map(({ fiber }) => fiber.uid))
  const owned = Map.groupBy(allListeners, ({ fiber }) => fiber.uid)
  const listeners = inScope.map(({ listener }) => listener).sort(compareListeners)
  const fibers = allFibers
    .filter((fiber) => isEverything || names.has(fiber.name) || owners.has(fiber.uid))
    .map(describeFiber)
    .map((fiber) => ({
      ...fiber,
      inject: sortedSet(fiber.inject),
      effects: sortEffects(fiber.effects),
      ownedEvents: sortedSet(eventNamesOf(owned.get(fiber.uid))),
    }))
    .sort((a, b) => compareText(a.name, b.name) || a.uid - b.uid)

  const content = {
    schemaVersion: 1 as const,
    capturedAt: Date.now(),
    scope,
    events: [...Map.groupBy(listeners, ({ event }) => event)].map(([name, { length }]) => ({
      name,
      listenerCount: length,
    })),
    listeners,
    fibers,
  }
  return { ...content, digest: digestOf(content) }
}
