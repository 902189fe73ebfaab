import type { Rule } from '../log.ts'
import { brackets } from './brackets.ts'
import { pairing } from './pairing.ts'
import { poisonedHistory } from './poisoned-history.ts'
import { replacements } from './replacements.ts'

/** Each round goes one summary deeper. What is left after these fails the repair's verification. */
const MOST_ROUNDS = 16

/** A summary that now replaces less can bring back faults that it hid. */
export const uncovered: Rule = {
  id: 'uncovered',
  *apply(log) {
    for (let seen = 0, round = 0; round < MOST_ROUNDS; round++) {
      if (!log.faults.slice(seen).some(({ kind }) => kind === 'bad-replacement' || kind === 'split-call')) return
      seen = log.faults.length
      for (const rule of [poisonedHistory, pairing, brackets, replacements]) yield* rule.apply(log)
    }
  },
}
