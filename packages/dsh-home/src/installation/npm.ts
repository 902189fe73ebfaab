/** DSH as npm, npx and other Node package managers install it. */
import { realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { isFile } from '../composition/packages.ts'
import { filesIn, headOf } from './program.ts'

const ENTRY = 'node_modules/@deepseek-ai/dsh/lib/bin.js'

const isScript = (file: string): boolean => /\.[cm]?js$/.test(file) || /^#!.*\bnode\b/.test(headOf(file))

/** DSH's own entry file, given that, its package folder, or the link or shim that a package manager made for it. */
export function scriptAt(path: string): string | undefined {
  const real = realpathSync(path)
  if (isFile(real) && isScript(real)) return real
  const beside = isFile(real)
    ? [join(dirname(path), '../..', ENTRY), join(dirname(path), ENTRY)]
    : [join(real, 'lib/bin.js'), join(real, ENTRY)]
  const found = beside.find(isFile)
  return found && realpathSync(found)
}

/** DSH links itself into a home as it boots, up to 0.1.5. */
export const linkedScript = (home: string): string => join(home, 'profiles', ENTRY)

/** The copies that npx has fetched, the latest first. */
export function npxScripts(): string[] {
  const usual = process.env.LOCALAPPDATA ? join(process.env.LOCALAPPDATA, 'npm-cache') : join(homedir(), '.npm')
  const fetchedAt = (script: string): number => statSync(dirname(script)).mtimeMs
  return filesIn(process.env.npm_config_cache || usual, `_npx/*/${ENTRY}`).sort((a, b) => fetchedAt(b) - fetchedAt(a))
}
