/** `pnpm cli`. pnpm puts the workspace's programs first on PATH, and the old DSH among them is the tests', not the user's. */
import { delimiter, dirname, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

const ROOT = resolve(import.meta.dirname, '..')
const others = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((folder) => resolve(folder) !== resolve(ROOT, 'node_modules/.bin'))
process.env.PATH = [dirname(process.execPath), ...others].join(delimiter)
await import(pathToFileURL(resolve(ROOT, 'bundles/dsh-debugger/bin/dsh-debugger.js')).href)
