import type { Disclosure } from './service.ts'
import type { ErrorInfo } from './shapes.ts'

const MAX_ERROR_LENGTH = 2000

export function describeError(error: unknown, { content }: Disclosure): ErrorInfo {
  const name = error instanceof Error ? error.name : 'Error'
  if (!content) return { name }
  return { name, message: (error instanceof Error ? error.message : String(error)).slice(0, MAX_ERROR_LENGTH) }
}

/** For the end of a message. */
export function errorText({ name, message }: ErrorInfo): string {
  return message === undefined ? `${name} (its text needs content authority)` : `${name}: ${message}`
}
