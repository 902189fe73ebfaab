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
  const countedAt = new WeakMap<Fiber, number>()
  return (fiber) => {
    // How many effects it has ever had. Each registration asks about every fiber, and nearly all are unchanged.
    const serial: number | undefined = Reflect.get(Object(Reflect.get(fiber, '_disposables')), 'sn')
    if (serial !== undefined && serial === countedAt.get(fiber)) return 0
    if (serial !== undefined) countedAt.set(fiber, serial)
    return countNew(fiber.getEffects())
  }
}
