/** DSH as pip, pipx and uv install it: one executable among Python's packages, and a launcher called dsh. */
import { globSync, realpathSync } from 'node:fs'
import { basename, delimiter, dirname, join } from 'node:path'
import { isFile } from '../composition/packages.ts'
import { filesIn, headOf } from './program.ts'

const MODULE = 'deepseek_harness_runtime'
const EXECUTABLE = 'deepseek-harness-sdk-runtime-*-{x64,arm64}{,.exe}'
/** Where packages are, from the folder above the launcher's: --target, Unix, macOS's --user, Windows. */
const SITES = ['.', 'lib/python*/{site,dist}-packages', '{Lib/,}site-packages']
const PHASES: Record<string, string> = { a: 'alpha', b: 'beta', rc: 'rc' }

export const isWheelExecutable = (file: string): boolean => basename(file).startsWith('deepseek-harness-sdk-runtime-')

const installedUnder = (prefix: string): string[] =>
  filesIn(prefix, ...SITES.map((site) => `${site}/${MODULE}/runtime/${EXECUTABLE}`))

/** Undefined where several Pythons share the prefix and the launcher does not say whose it is. */
function behindLauncher(launcher: string): string | undefined {
  const head = headOf(launcher)
  if (!head.includes(MODULE) && !launcher.endsWith('.exe')) return undefined
  const python = /^#!.*\/(python\d+\.\d+)/.exec(head)?.[1]
  const onPath = (process.env.PYTHONPATH ?? '').split(delimiter).filter(Boolean).flatMap(installedUnder)
  const beside = installedUnder(join(launcher, '../..'))
  const isOwn = (file: string): boolean => beside.length === 1 || file.includes(`/${python}/`)
  return beside.find(isOwn) ?? (beside.length ? undefined : onPath[0])
}

/** The wheel's executable, given that, its launcher, or a folder that it is installed in. */
export function executableAt(path: string): string | undefined {
  const real = realpathSync(path)
  if (isFile(real)) return isWheelExecutable(real) ? real : behindLauncher(real)
  return installedUnder(real)[0] ?? filesIn(real, `{runtime/,}${EXECUTABLE}`)[0]
}

/** From the name of pip's record of the install, where 0.2.1-rc.2 is spelt 0.2.1rc2. */
export function wheelVersion(executable: string): string | undefined {
  const records = globSync(`${MODULE}_bin-*.dist-info`, { cwd: join(dirname(executable), '../..') })
  const [, release, phase, number] = /-(\d+\.\d+\.\d+)(?:(a|b|rc)(\d+))?\.dist-info$/.exec(records[0] ?? '') ?? []
  // An upgrade with --target leaves the old record beside the new one.
  if (records.length > 1) return undefined
  return phase ? `${release}-${PHASES[phase]}.${number}` : release
}
