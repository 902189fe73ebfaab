import { tmpdir } from 'node:os'

export const escape = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

const WEEKDAY = '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? '
const MONTH = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*'
const TEMP = ['/tmp', '/var/folders/[^/]+/[^/]+/T', escape(tmpdir())].join('|')

/** What may differ between two runs of DSH's own text, which is known by its digest. Each repeat is bounded, so that no text makes a pattern slow. */
const VOLATILE: [RegExp, string][] = [
  [/(?:(?<![\w.])[A-Z]:)?(?<![\w/\\.:-])[/\\][^\s"'`]{0,400}[/\\]node_modules[/\\][^\s"'`]{0,400}/g, '<install>'],
  // Where DSH's own executable keeps its packages.
  [/(?<![\w/\\.:-])(?:[A-Z]:)?[/\\]snapshot[/\\][^\s"'`]{0,400}/g, '<install>'],
  [new RegExp(`(?:/private)?(?:${TEMP})[/\\\\][^\\s/\\\\"'\`]{1,200}`, 'g'), '<temp>'],
  [/\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(?=[a-f]{0,63}\d)[0-9a-f]{16,64}\b/gi, '<id>'],
  [
    /\b\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?)?|\b\d\d?\/\d\d?\/\d{4}\b/g,
    '<time>',
  ],
  [new RegExp(`\\b(?:${WEEKDAY})?(?:${MONTH} \\d\\d?,? \\d{4}|\\d\\d? ${MONTH} \\d{4})`, 'g'), '<time>'],
  [/\b\d\d?:\d\d:\d\d(?:\.\d{1,9})?(?:\s[AP]M)?|\b1\d{9}(?:\d{3})?\b/g, '<time>'],
  [/\b(127\.0\.0\.1|localhost):\d{1,5}/g, '$1:<port>'],
]

export type Mask = (text: string) => string

/** `places` are folders that stand for the same thing on both sides, such as each side's workspace. */
export function masking(places: Record<string, string | undefined>): Mask {
  const named = Object.entries(places)
    .flatMap(([name, path]) => (path && path.length > 1 ? [{ name, path }] : []))
    .sort((a, b) => b.path.length - a.path.length)
  return (text) =>
    VOLATILE.reduce(
      (masked, [pattern, name]) => masked.replace(pattern, name),
      named.reduce((masked, { name, path }) => masked.replaceAll(path, `<${name}>`), text),
    )
}
