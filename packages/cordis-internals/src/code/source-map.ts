import { SourceMap } from 'node:module'
import { pathToFileURL } from 'node:url'
import { attempt } from './attempt.ts'
import { sourceOf, toPath } from './row-code.ts'
import type { Position } from './stack.ts'

const MAP_COMMENT = /\/\/[#@] sourceMappingURL=(\S+)\s*$/
const INLINE = /^data:[^,]*base64,/
const KEPT_FOR_MS = 1000

/** The frames of one stack mostly share a file, whose map may take long to read. */
const recent = new Map<string, ReturnType<typeof readMap>>()

function readMap(file: string): { map: SourceMap; base: URL } | undefined {
  const url = MAP_COMMENT.exec(sourceOf(file))?.[1]
  if (!url) return undefined
  const isInline = INLINE.test(url)
  const base = isInline ? pathToFileURL(file) : new URL(url, pathToFileURL(file))
  const text = isInline ? Buffer.from(url.replace(INLINE, ''), 'base64').toString() : sourceOf(toPath(base.href))
  const payload = JSON.parse(text.trim())
  return { map: new SourceMap(payload), base: new URL(String(payload.sourceRoot || '.').replace(/\/?$/, '/'), base) }
}

function mapOf(file: string): ReturnType<typeof readMap> {
  if (!recent.size) setTimeout(() => recent.clear(), KEPT_FOR_MS).unref()
  if (!recent.has(file))
    recent.set(
      file,
      attempt(() => readMap(file)),
    )
  return recent.get(file)
}

/** The same position in the source, where the file has a map that says. */
export function inSource(position: Position): Position {
  const found = mapOf(position.file)
  const entry = found?.map.findEntry(position.line - 1, position.column - 1)
  // For a line that the map passes over, it gives the last entry of an earlier one.
  if (!found || !entry || !('originalSource' in entry) || entry.generatedLine !== position.line - 1) return position
  const url = attempt(() => new URL(entry.originalSource.replace(/^webpack:\/\/[^/]*\//, '../'), found.base))
  if (url?.protocol !== 'file:') return position
  return { file: toPath(url.href), line: entry.originalLine + 1, column: entry.originalColumn + 1 }
}
