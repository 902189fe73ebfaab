import * as v from 'valibot'
import { Site } from './site.ts'

const nullableString = v.nullable(v.string())

/**
 * What a running turn waits for. `subject` is the listener's event or the tool's name; for a person it is `approval`,
 * `breakpoint` or the tool that asks. `host` is DSH's own work between those. `owner` is an added plugin's.
 */
export const TurnWait = v.object({
  sessionId: v.string(),
  turn: v.number(),
  on: v.picklist(['listener', 'tool', 'model', 'person', 'host']),
  subject: nullableString,
  since: v.number(),
  owner: v.nullable(v.object({ plugin: v.string(), row: nullableString, package: nullableString, ...Site.entries })),
})
export type TurnWait = v.InferOutput<typeof TurnWait>

export const TurnWaits = v.object({ generatedAt: v.number(), waits: v.array(TurnWait) })
export type TurnWaits = v.InferOutput<typeof TurnWaits>
