import type { Rule } from '../log.ts'
import { brackets } from './brackets.ts'
import { crashClosers } from './crash-closers.ts'
import { emptyCalls } from './empty-calls.ts'
import { inbox } from './inbox.ts'
import { messageShapes } from './message-shapes.ts'
import { numbering } from './numbering.ts'
import { packs } from './packs.ts'
import { pairing } from './pairing.ts'
import { poisonedHistory } from './poisoned-history.ts'
import { repeatedRows } from './repeated-rows.ts'
import { replacements } from './replacements.ts'
import { uncovered } from './uncovered.ts'

/** These leave each event with a number of its own. Every release stops reading at what they find. */
export const orderRules: Rule[] = [packs, repeatedRows, crashClosers, numbering]

/** In the order that they run: single messages, then how they relate. */
export const historyRules: Rule[] = [
  emptyCalls,
  messageShapes,
  poisonedHistory,
  pairing,
  brackets,
  replacements,
  uncovered,
  inbox,
]
