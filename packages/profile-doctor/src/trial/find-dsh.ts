import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { delimiter, dirname, join, resolve } from 'node:path'
import { DebuggerError } from '@dsh-debugger/protocol'

const ENTRY = 'node_modules/@deepseek-ai/dsh/lib/bin.js'

function isScript(file: string): boolean {
  return /\.[cm]?js$/.test(file) || /^#!.*\bnode\b/.test(readFileSync(file, 'latin1').slice(0, 100))
}

/** DSH's own entry file, given that, its package folder, or the link or shim that a package manager made for it. */
function entryOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined
  const real = realpathSync(path)
  if (statSync(real).isFile() && isScript(real)) return real
  const beside = [join(real, 'lib/bin.js'), join(dirname(path), '../..', ENTRY), join(dirname(path), ENTRY)]
  const found = beside.find((file) => existsSync(file))
  return found ? realpathSync(found) : statSync(real).isFile() ? real : undefined
}

/** The command that starts DSH: the given one, else the one on PATH, else the one that this home was last booted with. */
export function findDsh(home: string, given?: string): [command: string, ...args: string[]] {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'dsh'))
  const candidates = given === undefined ? [...onPath, join(home, 'profiles', ENTRY)] : [resolve(given)]
  const entry = candidates.values().map(entryOf).find(Boolean)
  if (entry) return isScript(entry) ? [process.execPath, entry] : [entry]
  const where = given === undefined ? `It is not on PATH, and ${home} links to none` : `There is none at ${given}`
  throw new DebuggerError('unavailable', `This needs DSH itself. ${where}. Give its path with --dsh.`)
}
