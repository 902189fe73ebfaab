import { join } from 'node:path'
import { Script } from 'node:vm'
import { about, addedRows, exportedFile, isFile, readText } from '@dsh-debugger/dsh-home'
import { messageOf } from '@dsh-debugger/protocol'
import type { Check } from '../check.ts'

const MODULE_ID = /__ModuleLoader__\s*\.load\(\s*\{\s*["']?id["']?\s*:\s*["'`]([^"'`]*)/

/** The script is compiled, never run. */
function faultIn(file: string, name: string): { cause: string; fix: string; line?: number } | undefined {
  if (!isFile(file)) return { cause: 'is missing', fix: 'Build the package, or install a release that is built.' }
  const source = readText(file)
  const fix = `Build it as a classic script that calls window.__ModuleLoader__.load({ id: "${name}", factory }).`
  try {
    void new Script(source)
  } catch (error) {
    return { cause: `is not a script that a browser can load (${messageOf(error)})`, fix }
  }
  if (!source.includes('__ModuleLoader__')) return { cause: 'registers no module', fix }
  const found = MODULE_ID.exec(source)
  if (!found || found[1] === name || found[1] === `${name}/client`) return undefined
  return {
    cause: `registers the module id "${found[1]}", so the whole web UI shows "Failed to load plugins"`,
    fix: `Make the id "${name}", the name of its row.`,
    line: source.slice(0, found.index + found[0].length).split('\n').length,
  }
}

export const browserHalfBroken: Check = {
  kind: 'browser-half-broken',
  *find({ composition }) {
    if (!composition.rows.some(({ name }) => name === '@deepseek-ai/dsh-client-modules')) return
    for (const row of addedRows(composition)) {
      const { name, package: found } = row
      if (found?.name !== name || found.dsh?.client?.platform !== 'web') continue
      // DSH finds a browser half through this export, and passes over a package without it.
      if (!exportedFile(found, './package.json')) continue
      const file = found.exports ? exportedFile(found, './client') : undefined
      const fault = file ? faultIn(file, name) : { cause: 'is not exported', fix: 'Add "./client" to its exports.' }
      if (!fault) continue
      const { cause, fix, line } = fault
      yield {
        ...about(row),
        file: file ?? join(found.dir, 'package.json'),
        line,
        // The row that serves all browser halves fails for one that it cannot find.
        stopsBoot: !file || !isFile(file),
        message: `The browser half of ${name} ${cause}.`,
        fix,
      }
    }
  },
}
