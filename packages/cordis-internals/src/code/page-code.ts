/** From the scripts that DSH's page loads back to the files that they were made of. */
import { dirname, join } from 'node:path'
import type { PageFault, PageFrame } from '@dsh-debugger/protocol/runtime'
import { literal } from '../patterns.ts'
import { sourceOf } from './row-code.ts'
import { inSource } from './source-map.ts'
import type { Frame, Position } from './stack.ts'

export interface ServedHalf {
  id: string
  file: string
  /** How many it takes up in a script that joins several halves. */
  lines: number
}

const JOINED = /\/plugins\/\?\?([^&]+)&/
const ALONE = /\/plugins\/([^?]+)\/(client(?:\.\w[\w.-]*)?\.js)\?/

/** DSH drops a half's closing comments, ends its last line, and puts a line with a semicolon after it. */
export function linesServed(file: string): number {
  const source = sourceOf(file)
    .replace(/(?:\r?\n)?\/\/# sourceURL=[^\r\n]+(?:\r?\n)?$/, '')
    .replace(/(?:\r?\n)?\/\/# sourceMappingURL=[^\r\n]*(?:\r?\n)?$/, '')
  return source.split('\n').length + (source.endsWith('\n') ? 0 : 1)
}

type Lookup = (id: string) => ServedHalf | undefined

function inFile({ script, ...frame }: PageFrame, served: Lookup): Frame & { half?: string } {
  const [, id = '', name = ''] = ALONE.exec(script) ?? []
  const alone = served(id)?.file
  if (alone) return { ...frame, half: id, file: name === 'client.js' ? alone : join(dirname(alone), name) }
  let { line } = frame
  for (const part of JOINED.exec(script)?.[1]?.split(',') ?? []) {
    const half = served(part.replace(/\/client\.js$/, ''))
    if (!half) break
    if (line <= half.lines) return { ...frame, half: half.id, file: half.file, line }
    line -= half.lines
  }
  return { ...frame, file: script.replace(/\?.*/s, '') }
}

function whereInjected(file: string, service: string): Position | undefined {
  const source = sourceOf(file)
  const found = new RegExp(`(inject\\b[^\\]]{0,500}?)${literal(service)}`).exec(source)
  const at = found ? found.index + (found[1]?.length ?? 0) : source.search(literal(service))
  const before = source.slice(0, at)
  return at < 0 ? undefined : { file, line: before.split('\n').length, column: at - before.lastIndexOf('\n') }
}

/** The half that a fault is of, and its place in that half's source. Undefined if it is of none that `isSuspect`. */
export function locatePageFault(
  fault: PageFault,
  served: Lookup,
  isSuspect: (id: string) => boolean,
): { half: string; frames: Frame[]; file: string; line?: number } | undefined {
  const frames = fault.frames.map((frame) => inFile(frame, served))
  const half = fault.half ?? frames.find((frame) => frame.half && isSuspect(frame.half))?.half
  const file = half && isSuspect(half) && served(half)?.file
  if (!half || !file) return undefined
  const position = fault.service ? whereInjected(file, fault.service) : frames.find((frame) => frame.half === half)
  const source = position && inSource(position)
  return { half, frames, file: source?.file ?? file, line: source?.line }
}
