import type { Rule } from '../log.ts'
import { brackets } from './brackets.ts'
import { pairing } from './pairing.ts'
import { poisonedHistory } from './poisoned-history.ts'
import { replacements } from './replacements.ts'

/** A summary that now replaces less can bring back faults that it hid. */
export const uncovered: Rule = {
  id: 'uncovered',
  *apply(log) {
    if (!log.faults.some(({ kind }) => kind === 'bad-replacement' || kind === 'split-call')) return
    for (const rule of [poisonedHistory, pairing, brackets, replacements]) yield* rule.apply(log)
  },
}
