/** The lines of the snapshots that hold what users' programs are written against. */

/** What valibot's schemas keep their parts in. */
interface Parts {
  type: string
  entries?: Record<string, Parts>
  wrapped?: Parts
  item?: Parts
  items?: Parts[]
  value?: Parts
  options?: (Parts | string | number)[]
  literal?: unknown
}

function typeOf({ type, wrapped, item, items, value, options, literal }: Parts): string {
  if (type === 'literal') return String(literal)
  const inner = options ?? items ?? [wrapped ?? item ?? value ?? []].flat()
  const names = new Set(inner.map((part) => (typeof part === 'object' ? typeOf(part) : part)))
  return names.size ? `${type}(${[...names].join('|')})` : type
}

/** A line for each object in a schema, at any depth: its path, then its fields with their types. */
export function shapeLines(path: string, schema: Parts): string[] {
  const { entries, wrapped, item, items = [], value, options = [] }: Parts = schema
  const fields = Object.entries(entries ?? {})
  const inner = [wrapped, item, value, ...items, ...options].filter((part) => typeof part === 'object')
  return [
    ...(entries
      ? [
          `${path} { ${fields
            .map(([key, field]) => `${key}: ${typeOf(field)}`)
            .toSorted()
            .join(', ')} }`,
        ]
      : []),
    ...fields.flatMap(([key, field]) => shapeLines(`${path}.${key}`, field)),
    ...inner.flatMap((part) => shapeLines(path, part)),
  ]
}

const wordsOf = (line: string): string[] => line.match(/[\w$@./-]+/g) ?? []

function isWithin(words: string[], others: string[]): boolean {
  let from = 0
  return words.every((word) => (from = others.indexOf(word, from) + 1) > 0)
}

/** The lines of `before` that are gone. One that only gained words is still there. */
export function linesTakenAway(before: string, after: string): string[] {
  const kept = new Set(after.split('\n'))
  const words = [...kept].map(wordsOf)
  return before
    .split('\n')
    .filter((line) => !kept.has(line) && !words.some((others) => isWithin(wordsOf(line), others)))
}
