import { distance } from 'fastest-levenshtein'

/** The name that `wanted` is most likely a misspelling of. */
export function nearestName(wanted: string, names: string[]): string | undefined {
  const [best] = names
    .map((name) => ({ name, edits: distance(wanted.toLowerCase(), name.toLowerCase()) }))
    .filter(({ name, edits }) => name !== wanted && edits <= Math.max(1, Math.floor(wanted.length / 4)))
    .sort((a, b) => a.edits - b.edits)
  return best?.name
}
