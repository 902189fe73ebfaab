import { readFileSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { isSea } from 'node:sea'

/** Inside a wheel's executable a file has no real path. */
export const realFile = (file: string): string => (isSea() ? file : realpathSync(file))

/** The `package.json` of the DSH that this process is. */
export function dshManifest(): string | undefined {
  try {
    return createRequire(realFile(process.argv[1] ?? '')).resolve('@deepseek-ai/dsh/package.json')
  } catch {
    return undefined
  }
}

/** It is for people to read: no adapter is chosen by it. */
export function dshVersion(): string | undefined {
  const manifest = dshManifest()
  return manifest && JSON.parse(readFileSync(manifest, 'utf8')).version
}
