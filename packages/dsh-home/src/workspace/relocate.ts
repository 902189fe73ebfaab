export type Relocate = <Value>(value: Value) => Value

const escape = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
/** As a path stands in a call's arguments, which are JSON inside a string. */
const quoted = (path: string): string => JSON.stringify(path).slice(1, -1)

/** Replaces a folder, under any of its names, in every string of a JSON value. `/app` is not found in `/app2` or `/x/app`. */
export function relocator(names: string[], target: string): Relocate {
  // The target maps to itself, in case it lies inside the folder.
  const pairs = [...names, target].flatMap((name): [string, string][] => [
    [quoted(name), quoted(target)],
    [name, target],
  ])
  const replacements = new Map(pairs)
  const longestFirst = [...replacements.keys()].toSorted((a, b) => b.length - a.length)
  const start = String.raw`(?:(?<![\p{L}\p{N}_.-])|(?<=\\[nrt]))`
  const end = String.raw`(?![\p{L}\p{N}_-]|\.[\p{L}\p{N}])`
  const pattern = new RegExp(`${start}(?:${longestFirst.map(escape).join('|')})${end}`, 'gu')
  const move = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replace(pattern, (name) => replacements.get(name) ?? name) : value
  return (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value, move)))
}
