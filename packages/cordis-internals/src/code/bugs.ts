/** Tells an error that code made on purpose from one that it ran into. */
import { sourceOf } from './row-code.ts'
import { framesOf, type Position } from './stack.ts'

const ENGINES = /^(?:Type|Reference|Range|Syntax|URI)Error$/
const HANDLES = /\bcatch\b|,\s*\(?(?:e|err|error)\)?\s*=>/
const [LINES_OF_A_HANDLER, CHARACTERS_OF_A_HANDLER] = [12, 800]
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

/** Whether the code just before a place handles an error. */
export function followsCatch({ file, line, column }: Position): boolean {
  const lines = sourceOf(file).split('\n', line)
  const before = [...lines.slice(-LINES_OF_A_HANDLER, -1), lines.at(-1)?.slice(0, column)].join('\n')
  return HANDLES.test(before.slice(-CHARACTERS_OF_A_HANDLER))
}
