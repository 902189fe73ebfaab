/** Finds the file and line of something in an added plugin. These read files, so they are for when there is a fault. */
import { basename, dirname, sep } from 'node:path'
import type { Fiber } from '@deepseek-ai/cordis'
import type { Site, TracedSite } from '@dsh-debugger/protocol/runtime'
import { codeOf } from '../fibers.ts'
import { sourceOf, type RowCode } from './row-code.ts'
import { inSource } from './source-map.ts'
import { framesOfError, pathOf, type Frame, type Position } from './stack.ts'

const MAX_FRAMES = 15
const OUR_FOLDER = dirname(pathOf(import.meta.url))

export const isOurFile = (file: string): boolean => dirname(file) === OUR_FOLDER

function siteAt(code: RowCode, position: Position | undefined): Site {
  const source = position && inSource(position)
  const file = source?.file ?? code.module
  return { version: code.installed?.version, file: file && code.shown(file), line: source?.line }
}

/** Of a file that is not the plugin's own, with no folder of the user's in it. */
export function foreignName(file: string): string {
  const inLibrary = /.*\/node_modules\/(.+)/.exec(file.replaceAll(sep, '/'))?.[1]
  return inLibrary ?? (file.startsWith('node:') ? file : basename(file))
}

function frameText(code: RowCode, frame: Frame): string {
  const isOwn = code.owns(frame.file)
  const { file, line, column } = isOwn ? inSource(frame) : frame
  const shown = isOwn ? code.portable(file) : foreignName(file)
  return frame.name ? `at ${frame.name} (${shown}:${line}:${column})` : `at ${shown}:${line}:${column}`
}

/** A piece of source, or a pattern for one. */
export type Needle = string | RegExp | undefined

/** The first place in a row's code that has it. */
export function positionOf(code: RowCode, needle: Needle): Position | undefined {
  if (!needle) return undefined
  for (const file of code.files()) {
    const source = sourceOf(file)
    const at = typeof needle === 'string' ? source.indexOf(needle) : source.search(needle)
    if (at < 0) continue
    const before = source.slice(0, at)
    return { file, line: before.split('\n').length, column: at - before.lastIndexOf('\n') }
  }
  return undefined
}

/** The place of the first needle that the plugin's code has. Failing all, its module with no line. */
export function siteOf(fiber: Fiber, ...needles: Needle[]): Site {
  const code = codeOf(fiber)
  if (!code) return {}
  const positions = needles.values().map((needle) => positionOf(code, needle))
  return siteAt(code, positions.find(Boolean))
}

/** The innermost frame in the plugin's code, or failing that what `otherwise` finds. */
export function siteOfFrames(fiber: Fiber, frames: Frame[], otherwise = (): Site => siteOf(fiber)): TracedSite {
  const code = codeOf(fiber)
  if (!code) return {}
  const own = frames.find(({ file }) => code.owns(file))
  const stack = frames.filter(({ file }) => !isOurFile(file)).slice(0, MAX_FRAMES)
  return {
    ...(own ? siteAt(code, own) : otherwise()),
    ...(stack.length > 0 && { stack: stack.map((frame) => frameText(code, frame)) }),
  }
}

export function siteOfError(fiber: Fiber, error: unknown, otherwise?: () => Site): TracedSite {
  return siteOfFrames(fiber, framesOfError(error), otherwise)
}
