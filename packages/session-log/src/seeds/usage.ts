import * as v from 'valibot'
import type { Usage } from '../events.ts'
import * as records from '../records.ts'

/** Of a chunk of a model's stream, if it is the one that has it. */
export function usageIn(chunk: { usage?: unknown }): Usage | undefined {
  return chunk.usage ? v.parse(records.Usage, chunk.usage) : undefined
}
