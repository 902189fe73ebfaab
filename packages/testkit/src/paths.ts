import { join, resolve } from 'node:path'

export const REPO_ROOT = resolve(import.meta.dirname, '../../..')
export const BUNDLE_DIR = join(REPO_ROOT, 'bundles/dsh-debugger')
export const CLI_BIN = join(BUNDLE_DIR, 'bin/dsh-debugger.js')

/** A log that the release of that format wrote; see `scripts/record-fixtures.ts`. */
export function recording(name: string, format = 0): string {
  return resolve(import.meta.dirname, '../recordings', logName(format, name))
}

/** What DSH calls a log of this format in a session's folder. */
export const logName = (format: number, stem = 'session'): string => `${stem}${format ? `.v${format}` : ''}.jsonl.zstd`

/** A patch row for one of the plugins in `testkit/plugins`. */
export function pluginRow(id: string, config?: object): { id: string; name: string; config?: object } {
  return { id, name: resolve(import.meta.dirname, '../plugins', `${id}.mjs`), config }
}
