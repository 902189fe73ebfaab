import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { readRuns } from '../src/index.ts'

export const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('')

/** Saves the files in a new folder, and reads the first, or else `open`. */
export async function readFiles(files, open = Object.keys(files)[0]) {
  const folder = mkdtempSync(join(tmpdir(), 'traces-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(
      join(folder, name),
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    )
  }
  return Array.fromAsync(readRuns(join(folder, open)))
}

export const readOne = async (content) => (await readFiles({ trace: content }))[0]
