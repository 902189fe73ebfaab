/** An error of the page as plain data, within the limits of a `PageFault`. */
import { PAGE_LIMITS, type PageFault, type PageFrame } from '@dsh-debugger/protocol/runtime'

/** V8 writes `at name (url:1:2)`, and the other engines `name@url:1:2`. */
const FRAME = /^(?:\s+at (?:async )?(?:(.*?) \()?|(.*?)@)[a-z-]+:\/\/[^/]*(\/\S*):(\d+):(\d+)\)?$/gm

export const shortName = (name: unknown): string => String(name).slice(0, PAGE_LIMITS.name)

function framesIn(stack: string): PageFrame[] {
  return [...stack.matchAll(FRAME)].map(([, name, otherName, path = '', line, column]) => ({
    name: shortName(name ?? otherName ?? '') || undefined,
    // The query of the page's own address may hold its token.
    script: (path.includes('/plugins/') ? path : path.replace(/\?.*/, '')).slice(0, PAGE_LIMITS.script),
    line: Number(line) || 1,
    column: Number(column) || 1,
  }))
}

/** `place` is `url:line:column`, for a value that has no stack. */
export function thrownInPage(value: unknown, place?: string): Required<Pick<PageFault, 'error' | 'frames'>> {
  const { name = 'Error', message, stack, cause }: Partial<Error> = Object(value)
  const stacks = [Object(cause).stack, stack, place && ` at ${place}`].filter((one) => typeof one === 'string')
  const frames = framesIn((typeof stack === 'string' ? stacks.slice(0, place ? -1 : undefined) : stacks).join('\n'))
  return {
    error: { name: shortName(name), message: String(message ?? value).slice(0, PAGE_LIMITS.message) },
    frames: frames.slice(0, PAGE_LIMITS.frames),
  }
}
