/** Where a home keeps its secrets, so that a masker can know them before it meets them. */
import { globSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { parseDocument } from 'yaml'
import { tokenFileIn } from './home.ts'

const MAX_FILE_BYTES = 1 << 20
const MIN_VALUE_LENGTH = 8
/** Keys of the store that say what a record is. */
const DESCRIBES = /^(?:kind|type|version)$|_(?:PROFILE|REGION|URL|MODEL)$/

export interface CredentialPlaces {
  home: string
  /** Folders that DSH may have been started in. It takes keys from the `.env` there. */
  projects?: string[]
  /** The running host's own MCP config, which may have come from outside the home. */
  mcp?: { token?: string; tokenFile?: string }
}

function textOf(file: string): string {
  try {
    const stats = statSync(file)
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(file, 'utf8').trim() : ''
  } catch {
    return ''
  }
}

/** As much as can be read of it: a store that DSH refuses still holds keys. */
function yamlIn(file: string): unknown {
  const text = textOf(file)
  try {
    return parseDocument(text, { logLevel: 'silent' }).toJS()
  } catch {
    return text
  }
}

type Leaf = [key: string, value: string]

function leavesOf(value: unknown, key = '', depth = 0): Leaf[] {
  if (typeof value === 'string') return [[key, value]]
  if (typeof value !== 'object' || value === null || depth > 20) return []
  return Object.entries(value).flatMap(([name, inner]) => leavesOf(inner, name, depth + 1))
}

/** Each of `values` is a secret. In `settings`, only names and shapes tell which are. */
export function credentialsOf({ home, projects = [], mcp }: CredentialPlaces): { values: string[]; settings: unknown } {
  const inHome = (...patterns: string[]): string[] => globSync(patterns, { cwd: home }).map((path) => join(home, path))
  const configs = inHome('settings.yaml', 'cordis.patch.yml', 'profiles/*/cordis.patch.yml').flatMap((file) =>
    leavesOf(yamlIn(file)),
  )
  const named = (isWanted: (leaf: Leaf) => boolean): string[] => configs.filter(isWanted).map(([, value]) => value)
  const stores = [
    join(home, '.credentials.yaml'),
    ...named(([key, value]) => key === 'path' && /credentials/i.test(value)),
  ]
  const tokenFiles = [
    ...inHome('profiles/*').map(tokenFileIn),
    ...named(([key]) => key === 'tokenFile'),
    mcp?.tokenFile ?? '',
  ]
  const stored = stores.flatMap((file) => leavesOf(yamlIn(file))).filter(([key]) => !DESCRIBES.test(key))
  const values = [...stored.map(([, value]) => value), ...tokenFiles.map(textOf), mcp?.token ?? '']
  // A log names its folder, and on Windows reading a share would sign in to it.
  const folders = [home, process.cwd(), ...projects.filter((folder) => !/^[\\/]{2}/.test(folder))]
  const envFiles = folders.map((folder) => parseEnv(textOf(join(folder, '.env'))))
  return {
    values: values.filter((value) => value.length >= MIN_VALUE_LENGTH),
    settings: [{ ...process.env }, ...envFiles, ...configs.map(([key, value]) => ({ [key]: value }))],
  }
}
