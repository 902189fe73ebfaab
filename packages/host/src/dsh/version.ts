import { realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { isSea } from 'node:sea'

/** The version of the DSH that this process is. It is for people to read: no adapter is chosen by it. */
export function dshVersion(): string | undefined {
  const [, entry = ''] = process.argv
  try {
    // Inside a wheel's executable a file has no real path.
    const manifest: { version?: string } = createRequire(isSea() ? entry : realpathSync(entry))(
      '@deepseek-ai/dsh/package.json',
    )
    return manifest.version
  } catch {
    return undefined
  }
}
