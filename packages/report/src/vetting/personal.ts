/** The last pass, for what is the user's even though code or a name holds it. */
import { homedir, hostname, userInfo } from 'node:os'
import { basename } from 'node:path'
import { escaped } from '@dsh-debugger/cordis-internals'
import { storedFiles, type Composition } from '@dsh-debugger/dsh-home'
import { LEFT_OUT } from './error-text.ts'

const MAX_DEPTH = 20
/** These say nothing of anyone, and are words of code too. */
const COMMON_NAME =
  /^(?:root|node|user|admin|administrator|app|dev|test|runner|ubuntu|debian|linux|localhost|home|dsh|.?)$/i
/** A folder's name may have spaces in it, so a path takes each further word that has a separator. */
const PATH =
  /(?<![\w./\\:…-])(?:file:\/\/|~?\/(?=[^\s/]+\/)|[A-Za-z]:[\\/]|\\\\)[^\s"'`)]*(?:(?: [^\s"'`)\\/]+){0,2} [^\s"'`)]*[\\/][^\s"'`)]*)*/g
const UUID = /(?:session-)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi

function accountName(): string | undefined {
  try {
    return userInfo().username
  } catch {
    // A container's user may have no entry.
    return undefined
  }
}

/** Returns what takes absolute paths, ids, and the names of the user and the machine out of a text. */
export function personalRemover(): (text: string) => string {
  const { USER, USERNAME } = process.env
  const names = [hostname(), hostname().split('.')[0], basename(homedir()), accountName(), USER, USERNAME]
  const telling = names.flatMap((name) => (name && !COMMON_NAME.test(name) ? escaped(name) : []))
  const named = new RegExp(`(?<![a-z\\d])(?:${telling.join('|') || '(?!)'})(?![a-z\\d])`, 'gi')
  return (text) => [PATH, UUID, named].reduce((rest, pattern) => rest.replace(pattern, LEFT_OUT), text)
}

function leavesOf(value: unknown, isConfig: boolean, depth = 0): string[] {
  if (typeof value === 'string' || typeof value === 'number') return isConfig ? [String(value)] : []
  if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return []
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, isConfig || key === 'config', depth + 1))
}

/** What the user wrote in a row's config, or has in DSH's settings and keys. */
export function configValuesOf({ profile }: Composition): Set<string> {
  const settings = storedFiles(profile.home).filter(({ file }) => !file.endsWith('.json'))
  return new Set([
    ...profile.layers.flatMap(({ rows }) => leavesOf(rows, false)),
    ...settings.flatMap(({ value }) => leavesOf(value, true)),
  ])
}
