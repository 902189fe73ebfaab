import { attempt } from './attempt.ts'
import { toPath } from './row-code.ts'

export interface Position {
  file: string
  line: number
  column: number
}

export interface Frame extends Position {
  /** The function's. */
  name?: string
  /** It was awaiting, rather than calling. */
  isAsync?: boolean
}

const FRAME = /^\s+at (async )?(?:(.*?) \()?((?:file:|node:|\/|[A-Z]:\\).+?):(\d+):(\d+)\)?$/gm
const MAX_CAUSES = 5

const MAX_PATHS = 2000
const paths = new Map<string, string>()

export function pathOf(location: string): string {
  const path = paths.get(location) ?? attempt(() => toPath(location)) ?? location
  if (paths.size < MAX_PATHS) paths.set(location, path)
  return path
}

/** The callers of `above`, innermost first. V8 takes several times as long to work out their lines and columns too. */
export function callSites(depth: number, above: Function): NodeJS.CallSite[] {
  const { stackTraceLimit, prepareStackTrace } = Error
  const holder: { stack?: NodeJS.CallSite[] } = {}
  try {
    Error.stackTraceLimit = depth
    Error.prepareStackTrace = (_error, sites) => sites
    Error.captureStackTrace(holder, above)
    return Array.isArray(holder.stack) ? holder.stack.filter((site) => !site.isAsync()) : []
  } finally {
    Object.assign(Error, { stackTraceLimit, prepareStackTrace })
  }
}

export const fileOfSite = (site: NodeJS.CallSite): string => pathOf(site.getFileName() ?? '')

/** Innermost first. */
export function framesOf(stack: string): Frame[] {
  return [...stack.matchAll(FRAME)].map(([, awaits, name, location = '', line, column]) => ({
    name,
    isAsync: awaits !== undefined,
    file: pathOf(location),
    line: Number(line),
    column: Number(column),
  }))
}

/** The files of a stack trace, innermost first, without Node's own. */
export function filesOf(stack: string): string[] {
  return framesOf(stack).flatMap(({ file }) => (file.startsWith('node:') ? [] : file))
}

/** Those of the first cause come first. A string is read as a stack. */
export function framesOfError(error: unknown, depth = 0): Frame[] {
  if (typeof error === 'string') return framesOf(error)
  const { stack, cause }: Partial<Error> = Object(error)
  const own = typeof stack === 'string' ? framesOf(stack) : []
  return cause && depth < MAX_CAUSES ? [...framesOfError(cause, depth + 1), ...own] : own
}
