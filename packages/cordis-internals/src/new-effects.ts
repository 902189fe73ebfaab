import type { EffectMeta, Fiber } from '@deepseek-ai/cordis'

/** Gives a function that says how many effects with this label a fiber has that it was not asked about before. */
export function newEffectCounter(label: string): (fiber: Fiber) => number {
  const seen = new WeakSet<EffectMeta>()
  function countNew(effects: EffectMeta[]): number {
    let count = 0
    for (const effect of effects) {
      if (effect.label !== label) count += countNew(effect.children)
      else if (!seen.has(effect)) {
        seen.add(effect)
        count++
      }
    }
    return count
  }
  return (fiber) => countNew(fiber.getEffects())
}
