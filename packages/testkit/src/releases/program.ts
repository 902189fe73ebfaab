import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { REPO_ROOT } from '../paths.ts'
import type { Release } from './index.ts'
import { installWheel, wheelExecutable } from './wheel.ts'

/** With two copies the host boots, and then refuses to create any session. */
function assertOneHostCopy(): void {
  const copies = readdirSync(join(REPO_ROOT, 'node_modules/.pnpm')).filter((name) =>
    name.startsWith('@deepseek-ai+dsh-scope@'),
  )
  if (copies.length === 1) return
  throw new Error(
    `Found ${copies.length} copies of dsh-scope. Declare @deepseek-ai/dsh in the root package.json only, ` +
      'then delete node_modules and install again.',
  )
}

/** What `--dsh` takes for this release. It exists once `commandOf` has resolved. */
export function dshPath({ wheel }: Release): string {
  return wheel ? wheelExecutable(wheel) : join(REPO_ROOT, 'node_modules/@deepseek-ai/dsh/lib/bin.js')
}

/** The command that starts this release, which is fetched if this machine does not have it yet. */
export async function commandOf(release: Release): Promise<[command: string, ...args: string[]]> {
  if (release.command) return [...release.command]
  if (release.wheel) return [await installWheel(release.wheel)]
  assertOneHostCopy()
  return [process.execPath, dshPath(release)]
}
