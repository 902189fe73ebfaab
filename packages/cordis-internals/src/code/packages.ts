/** The packages that a loader's folder has installed. */
import { readFileSync, realpathSync } from 'node:fs'
import { findPackageJSON } from 'node:module'
import { dirname, join, normalize, relative, sep } from 'node:path'
import { attempt } from './attempt.ts'

export interface Package {
  name: string
  version?: string
  /** Its real folder, where stacks put its files. */
  root: string
  dependencies: string[]
  exports: unknown
  /** The manifest's list of what is published. */
  files: unknown
}

const manifestAt = (file: string | URL): Record<string, unknown> => JSON.parse(readFileSync(file, 'utf8').trim())
const dependenciesOf = ({ dependencies }: Record<string, unknown>): string[] => Object.keys(Object(dependencies))

export const packageNameIn = (specifier: string): string =>
  specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')

export function findPackage(name: string, base: string): Package | undefined {
  return attempt(() => {
    const file = realpathSync(findPackageJSON(name, base) ?? '')
    const manifest = manifestAt(file)
    const version = typeof manifest.version === 'string' ? manifest.version : undefined
    return {
      name,
      version,
      root: dirname(file),
      dependencies: dependenciesOf(manifest),
      exports: manifest.exports,
      files: manifest.files,
    }
  })
}

/** Those that the folder's own manifest asks for. */
export function installedNames(base: string): string[] {
  return attempt(() => dependenciesOf(manifestAt(new URL('package.json', base)))) ?? []
}

/** Not counting its dependencies. */
export function holds({ root }: Package, file: string): boolean {
  return file.startsWith(root + sep) && !file.startsWith(join(root, 'node_modules') + sep)
}

/** A package that is linked to its checkout has other files around it too. */
export function publishes(one: Package, file: string): boolean {
  const [top] = relative(one.root, file).split(sep)
  const isListed = (entry: unknown): boolean =>
    [top, '.'].includes(normalize(String(entry)).split(sep)[0]) || /^[^/]*\*/.test(String(entry))
  return holds(one, file) && (!Array.isArray(one.files) || one.files.some(isListed))
}

/** For an export that `require` may not have. */
export function importTarget({ name, root, exports }: Package, specifier: string): string | undefined {
  let target: unknown = Object(exports)[`.${specifier.slice(name.length)}`] ?? exports
  while (typeof target === 'object' && target !== null)
    target = Object.entries(target).find(([condition]) => /^(?:node|import|default)$/.test(condition))?.[1]
  return typeof target === 'string' ? join(root, target) : undefined
}
