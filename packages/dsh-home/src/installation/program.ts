import { closeSync, globSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { isFile } from '../composition/packages.ts'

export type Command = [command: string, ...args: string[]]

const HEAD_BYTES = 1024

/** The start of a file, which may be an executable of 300 MB. */
export function headOf(file: string): string {
  const descriptor = openSync(file, 'r')
  try {
    const bytes = Buffer.alloc(HEAD_BYTES)
    return bytes.toString('latin1', 0, readSync(descriptor, bytes))
  } finally {
    closeSync(descriptor)
  }
}

/** The files that match, pattern by pattern. */
export function filesIn(cwd: string, ...patterns: string[]): string[] {
  return patterns.flatMap((pattern) =>
    globSync(pattern, { cwd })
      .map((path) => join(cwd, path))
      .filter(isFile),
  )
}
