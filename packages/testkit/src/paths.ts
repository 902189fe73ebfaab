import { readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'

export const REPO_ROOT = resolve(import.meta.dirname, '../../..')
export const BUNDLE_DIR = join(REPO_ROOT, 'bundles/dsh-debugger')
export const CLI_BIN = join(BUNDLE_DIR, 'bin/dsh-debugger.js')
export const DSH_BIN = join(REPO_ROOT, 'node_modules/@deepseek-ai/dsh/lib/bin.js')

/** A log that the pinned host wrote; see `scripts/record-fixtures.ts`. */
export function recording(name: string): string {
  return resolve(import.meta.dirname, '../recordings', `${name}.jsonl.zstd`)
}

/** A patch row for one of the plugins in `testkit/plugins`. */
export function pluginRow(id: string, config?: object): { id: string; name: string; config?: object } {
  return { id, name: resolve(import.meta.dirname, '../plugins', `${id}.mjs`), config }
}

/** With two copies the host boots, and then refuses to create any session. */
export function assertOneHostCopy(): void {
  const copies = readdirSync(join(REPO_ROOT, 'node_modules/.pnpm')).filter((name) =>
    name.startsWith('@deepseek-ai+dsh-scope@'),
  )
  if (copies.length === 1) return
  throw new Error(
    `Found ${copies.length} copies of dsh-scope. Declare @deepseek-ai/dsh in the root package.json only, ` +
      'then delete node_modules and install again.',
  )
}
