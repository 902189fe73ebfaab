/** Edits of a file read as Latin-1, one character for each byte, so that every byte outside a block is kept. */
import { createHash } from 'node:crypto'

const BOM = '\xEF\xBB\xBF'
export const ANY_MARKER = /debug:[\da-f]{32}:/

export const markerOf = (collectorId: string, probeId: string): string => `debug:${collectorId}:probe:${probeId}`
export const boundsOf = (marker: string): [string, string] => [`[${marker}:start]`, `[${marker}:end]`]

export function linesOf(content: string): string[] {
  return content.slice(content.startsWith(BOM) ? BOM.length : 0).match(/[^\n]*\n|[^\n]+/g) ?? []
}

export const withLines = (content: string, lines: string[]): string =>
  (content.startsWith(BOM) ? BOM : '') + lines.join('')

/** Puts `block` before the 1-based `line`, indented like the code there. */
export function insertBlock(content: string, line: number, block: string[]): string {
  const lines = linesOf(content)
  const at = line - 1
  const nearest = lines.slice(0, line).findLast((text) => text.endsWith('\n'))
  const eol = nearest?.endsWith('\r\n') ? '\r\n' : '\n'
  const indent = /^[ \t]*/.exec(lines.slice(at).find((text) => /^\s*[^\s#]/.test(text)) ?? '')?.[0]
  const text = block.map((part) => indent + Buffer.from(part).toString('latin1')).join(eol)
  const followsOpenLine = lines[at - 1]?.endsWith('\n') === false
  return withLines(content, lines.toSpliced(at, 0, followsOpenLine ? eol + text : text + eol))
}

export type Found =
  | { state: 'whole'; first: number; last: number; hash: string }
  | { state: 'absent' }
  | { state: 'broken'; line: number; reason: string }

/** `first` and `last` count from 0. The hash leaves out indentation and line ends, which a fix may well change. */
export function findBlock(content: string, marker: string): Found {
  const lines = linesOf(content)
  const [starts = [], ends = []] = boundsOf(marker).map((bound) =>
    lines.flatMap((text, at) => (text.includes(bound) ? [at] : [])),
  )
  const [first, last] = [starts[0], ends[0]]
  if (first === undefined && last === undefined) return { state: 'absent' }
  const broken = (reason: string): Found => ({ state: 'broken', line: (first ?? last ?? 0) + 1, reason })
  if (first === undefined || last === undefined)
    return broken(`lost its ${last === undefined ? 'end' : 'start'} marker`)
  if (starts.length > 1 || ends.length > 1) return broken('is there more than once')
  if (last <= first) return broken('has its markers out of order')
  const sharesLine = (at: number): boolean => /\w/.test(lines[at]?.replace(/\[debug:[^\]]*]|^\s*rem\b/gi, '') ?? '')
  if (sharesLine(first) || sharesLine(last)) return broken('has code on the line of a marker')
  const body = lines.slice(first, last + 1).map((text) => text.trim())
  return { state: 'whole', first, last, hash: createHash('sha256').update(body.join('\n')).digest('hex') }
}

export function removeBlock(content: string, { first, last }: { first: number; last: number }): string {
  const lines = linesOf(content)
  const rest = withLines(content, lines.toSpliced(first, last - first + 1))
  // A block that ends the file with no newline took the one before it.
  return lines[last]?.endsWith('\n') ? rest : rest.replace(/\r?\n$/, '')
}
