import * as v from 'valibot'
import type { Block } from '../blocks.ts'
import { flag } from '../fields.ts'
import { defineOperation } from '../operation.ts'

/** `kept` says why `clear` left it. */
const Stored = v.object({
  kind: v.string(),
  holds: v.string(),
  path: v.string(),
  files: v.number(),
  bytes: v.number(),
  cleared: v.boolean(),
  kept: v.optional(v.string()),
})
export type Stored = v.InferOutput<typeof Stored>

const size = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`

function present({ stored }: { stored: Stored[] }): Block[] {
  if (!stored.length) return [{ kind: 'note', text: 'Nothing of that is stored.' }]
  const rows = stored.map(({ kind, files, bytes, holds, path }) => [kind, files, size(bytes), holds, path])
  const cleared = stored.filter((entry) => entry.cleared)
  const freed = size(cleared.reduce((sum, { bytes }) => sum + bytes, 0))
  const kept = stored.flatMap(({ kind, kept: why }): Block[] =>
    why ? [{ kind: 'note', tone: 'warn', text: `Kept ${kind}: ${why}` }] : [],
  )
  const columns = ['Kind', 'Files', 'Size', 'Holds', 'Where']
  const outcome: Block[] = cleared.length
    ? [{ kind: 'note', tone: 'good', text: `Deleted ${cleared.map(({ kind }) => kind).join(', ')}: ${freed}.` }]
    : kept.length
      ? []
      : [{ kind: 'code', title: 'To delete all of it, or add --only KIND', text: 'dsh-debugger storage --clear' }]
  return [
    { kind: 'table', columns, alignRight: ['Files', 'Size'], wrap: ['Holds', 'Where'], rows },
    ...outcome,
    ...kept,
  ]
}

export const storageCommand = defineOperation({
  name: 'cli_storage',
  command: 'storage',
  summary: 'Shows all that the debugger has stored for this home, and deletes it.',
  needs: 'terminal',
  helpGroup: 'On a profile, whether or not DSH is running:',
  authority: 'intervene',
  peopleOnly: true,
  input: v.strictObject({
    clear: flag('Delete it'),
    only: v.optional(v.pipe(v.array(v.string()), v.description('Only these kinds'))),
  }),
  output: v.object({ stored: v.array(Stored) }),
  present,
  found: { exitCode: 'always', when: ({ stored }) => stored.some(({ kept }) => kept) },
})
