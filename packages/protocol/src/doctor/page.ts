/** What the script in a trial's page says to the CLI. Both come from one build. */
import * as v from 'valibot'
import { PageFault } from '../runtime/browser-halves.ts'

/** The page's function that takes a `PageMessage` as JSON. */
export const PAGE_BINDING = 'dshDebuggerSays'
/** The page's function that has it say what it knows now. It is told whether a script was paused to call it. */
export const PAGE_STALLED = 'dshDebuggerStalled'

export const PageMessage = v.variant('type', [
  v.object({ type: v.literal('moved') }),
  v.object({ type: v.literal('fault'), fault: PageFault }),
  v.object({
    type: v.literal('done'),
    /** What the page shows under "Failed to load plugins". */
    failure: v.optional(v.string()),
    /** Pairs of a half, and one whose service or module it uses. */
    needs: v.array(v.tuple([v.string(), v.string()])),
    isStalled: v.boolean(),
  }),
])
export type PageMessage = v.InferOutput<typeof PageMessage>
