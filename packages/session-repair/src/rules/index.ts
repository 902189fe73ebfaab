import type { Rule } from '../log.ts'
import { brackets } from './brackets.ts'
import { citations } from './citations.ts'
import { crashClosers } from './crash-closers.ts'
import { emptyCalls } from './empty-calls.ts'
import { envelopes } from './envelopes.ts'
import { inbox } from './inbox.ts'
import { messageShapes } from './message-shapes.ts'
import { numbering } from './numbering.ts'
import { oldSpellings } from './old-spellings.ts'
import { pairing } from './pairing.ts'
import { poisonedHistory } from './poisoned-history.ts'
import { repeatedRows } from './repeated-rows.ts'
import { replacements } from './replacements.ts'
import { templateBraces } from './template-braces.ts'
import { uncovered } from './uncovered.ts'
import { unknownEvents } from './unknown-events.ts'
import { upgrade } from './upgrade.ts'

/** In the order that they run: single events, then their numbers, then messages, then how those relate. */
export const rules: Rule[] = [
  oldSpellings,
  envelopes,
  unknownEvents,
  repeatedRows,
  crashClosers,
  numbering,
  citations,
  emptyCalls,
  messageShapes,
  poisonedHistory,
  pairing,
  brackets,
  replacements,
  uncovered,
  inbox,
  templateBraces,
  upgrade,
]
