import { getSystemErrorMap } from 'node:util'
import type { Template } from './templates.ts'

/** `pieces` are a template's, and `isCode` says of each hole whether the engine puts an expression or a name there. */
export interface Wording {
  pieces: Template
  isCode: boolean[]
}

/** What V8, Node, Cordis and its config schemas say. `%c` stands for code, and `%s` for anything else. */
const WORDINGS = [
  "Cannot read properties of %c (reading '%c')",
  "Cannot set properties of %c (setting '%c')",
  "Cannot destructure property '%c' of '%c' as it is %c",
  "Cannot access '%c' before initialization",
  "Cannot assign to read only property '%c' of %s",
  'Cannot add property %c, object is not extensible',
  'Cannot define property %c, object is not extensible',
  'Cannot set property %c of %s which has only a getter',
  'Cannot redefine property: %c',
  "Cannot create property '%c' on %s",
  "Cannot use 'in' operator to search for '%c' in %s",
  'Cannot read private member %c from an object whose class did not declare it',
  'Cannot convert undefined or null to object',
  'Cannot convert object to primitive value',
  'Cannot mix BigInt and other types, use explicit conversions',
  '%c is not a function',
  '%c is not a function or its return value is not iterable',
  '%c is not a constructor',
  '%c is not defined',
  '%c is not defined in ES module scope',
  '%c is not iterable',
  '%c is not iterable (cannot read property Symbol(Symbol.iterator))',
  '%c is not async iterable',
  "Class constructor %c cannot be invoked without 'new'",
  'Class extends value %c is not a constructor or null',
  "Right-hand side of 'instanceof' is not %c",
  'Assignment to constant variable.',
  'Maximum call stack size exceeded',
  'Reduce of empty array with no initial value',
  'Converting circular structure to JSON%s',
  'Do not know how to serialize a BigInt',
  'Invalid array length',
  'Invalid string length',
  'Invalid time value',
  'Invalid URL',
  'Invalid regular expression: %s',
  'Invalid or unexpected token',
  'URI malformed',
  'Unexpected end of JSON input',
  'Unexpected end of input',
  'Unexpected token %s',
  'Unexpected token %s is not valid JSON',
  'Unexpected identifier %s',
  '%s is not valid JSON',
  '%s in JSON at position %s',
  '%s could not be cloned.',
  'Cannot use import statement outside a module',
  "The requested module '%c' does not provide an export named '%c'",
  "Cannot find package '%c' imported from %s",
  "Cannot find module '%c'",
  'Package subpath \'%c\' is not defined by "exports" in %s',
  'The "%c" argument must be of type %c. Received %s',
  'The "%c" argument must be of type %c or an instance of %s. Received %s',
  'fetch failed',
  'This operation was aborted',
  'The operation was aborted due to timeout',
  'Command failed: %s',
  'cannot get property "%c" without inject',
  'cannot set property "%c" without provide',
  'service "%c" has been registered at %s',
  '%srequire("%c") missed the module table%s',
  'invalid config: %s',
  'invalid config: - $.%c missing required value%s',
  'invalid config: - $.%c expected %c but got %s',
]

/** Such as "ENOENT: no such file or directory, open …" and "connect ECONNREFUSED …". */
function systemWordings(text: string): string[] {
  const calls = ['connect', 'listen', 'read', 'write', 'getaddrinfo']
  return [...getSystemErrorMap().values(), ['ENOTFOUND', '']]
    .filter(([code = '']) => text.includes(code))
    .flatMap(([code, meaning]) => [
      `${code}: ${meaning}, %c '%s'`,
      `spawn %c ${code}`,
      ...calls.flatMap((call) => [`${call} ${code}%s`, `${call} ${code} %s`, `${call} ${code}: ${meaning} %s`]),
    ])
}

export function engineWordings(text: string): Wording[] {
  return [...WORDINGS, ...systemWordings(text)].map((wording) => ({
    pieces: wording.split(/%[cs]/),
    isCode: [...wording.matchAll(/%[cs]/g)].map(([hole]) => hole === '%c'),
  }))
}

/** The engine's own words for what stands in such a hole. */
export const ENGINE_NAMES: ReadonlySet<string> = new Set(
  `undefined null object string number boolean function callable intermediate value 0 1 require exports module __dirname
  __filename window document path data chunk url open stat lstat mkdir scandir rename unlink rmdir access`.split(/\s+/),
)
