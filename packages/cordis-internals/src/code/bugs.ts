/** Tells an error that code made on purpose from one that it ran into. */
import { sourceOf } from './row-code.ts'
import { framesOf, type Position } from './stack.ts'

const ENGINES = /^(?:Type|Reference|Range|Syntax|URI)Error$/
const HANDLER = /\bcatch\s*(?:\([^()]*\)\s*)?\{|\.catch\(|,\s*\(?(?:e|err|error)\)?\s*=>/g
const LONGEST_HANDLER = 2000
const CONSTRUCTS = /^(?:throw\s+)?(?:new\s|\w*Error\()/
/** V8's and Cordis's words for a mistake in code, by which one is known when only its text is left. */
const BUG_WORDS =
  /Cannot (?:read|set) propert|Cannot (?:destructure|access '|convert undefined|assign to read only|add property)|\S is not (?:a function|a constructor|iterable|async iterable)\b|^(?!.*environment)(?:.*\W)?[a-zA-Z_$]*[a-z][\w$]* is not defined$|Assignment to constant variable|Maximum call stack size|argument must be of type|cannot get property "\w+" without inject/m

export const readsAsBug = (text: string): boolean => BUG_WORDS.test(text) || /\bReferenceError: /.test(text)

export function isBug(error: unknown): boolean {
  const { name = '', message = '', stack, cause }: Partial<Error> = Object(error)
  if (readsAsBug(String(message))) return true
  // A failed fetch is a TypeError with a cause, and a SyntaxError mostly comes from data.
  if (!ENGINES.test(name) || cause !== undefined || name === 'SyntaxError') return false
  const [top] = framesOf(String(stack))
  if (!top || top.file.startsWith('node:')) return false
  return !CONSTRUCTS.test(
    sourceOf(top.file)
      .split('\n')
      [top.line - 1]?.slice(top.column - 1) ?? 'new ',
  )
}

function staysOpen(code: string): boolean {
  let depth = 0
  for (const [bracket] of code.matchAll(/[(){}]/g)) if ((depth += '({'.includes(bracket) ? 1 : -1) < 0) return false
  return true
}

/** Whether a place is inside a `catch`, or a promise's handler of errors. */
export function isInHandler({ file, line, column }: Position): boolean {
  const lines = sourceOf(file).split('\n', line)
  const before = [...lines.slice(0, -1), lines.at(-1)?.slice(0, column - 1)].join('\n').slice(-LONGEST_HANDLER)
  return before.matchAll(HANDLER).some(({ 0: start, index }) => staysOpen(before.slice(index + start.length)))
}
