/** Patterns for names as they are written in code. */

export const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** A pattern for `text` as a string literal. */
export function literal(text: string): string {
  return `["'\`]${escaped(text)}["'\`]`
}

/** Matches code that provides a service under this name, written out. */
export function providing(service: string): RegExp {
  return new RegExp(`(?:provide\\s*[(=:]\\s*\\[?|super\\(\\s*\\w+\\s*,)\\s*${literal(service)}`)
}
