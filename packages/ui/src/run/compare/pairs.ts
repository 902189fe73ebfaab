import type { RunDiff, StepChange } from '@dsh-debugger/protocol/sessions'

/** A line of the side-by-side view. With no `change`, the two steps are the same. */
export interface Pair {
  base: number | null
  head: number | null
  change?: StepChange
}

/** Every step of both runs, in order. A diff that was cut short is followed only as far as it goes. */
export function pairsOf(diff: Pick<RunDiff, 'stepsChanged' | 'truncated' | 'baseStepCount' | 'headStepCount'>): Pair[] {
  const pairs: Pair[] = []
  let [base, head] = [0, 0]
  for (const change of diff.stepsChanged) {
    const { baseIndex, headIndex } = change
    while (base < (baseIndex ?? Infinity) && head < (headIndex ?? Infinity)) pairs.push({ base: base++, head: head++ })
    pairs.push({ base: baseIndex === null ? null : base++, head: headIndex === null ? null : head++, change })
  }
  if (diff.truncated) return pairs
  while (base < diff.baseStepCount && head < diff.headStepCount) pairs.push({ base: base++, head: head++ })
  return pairs
}
