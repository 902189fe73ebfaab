import { createHash } from 'node:crypto'
import { readdir, readFile, stat } from 'node:fs/promises'
import { join, relative } from 'node:path'
import type { Residue } from '@dsh-debugger/protocol/probes'

const MAX_FILE_BYTES = 32 * 1024 * 1024
const MAX_FILES = 200_000
const MAX_FINDINGS = 200
const NOT_SOURCE = new Set(['.git', '.hg', 'node_modules', '__pycache__', '.venv'])
const SUSPECT = /debug:([\da-f]{32}):|(?<![\w-])[\w-]{43}(?![\w-])/g

/** The ledger knows a token by its hash alone. */
export const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex')

export interface Wanted {
  tokenHashes: string[]
  /** By default, the markers of any collector. */
  collectorIds?: string[]
  /** Only the markers that hold this text. */
  marker?: string
  /** Folders of our own, which may lie in the tree. */
  except: string[]
}

export function residueIn(
  file: string,
  content: string,
  { tokenHashes, collectorIds, marker = '' }: Wanted,
): Residue[] {
  const isWanted = ([text, id]: RegExpMatchArray): boolean =>
    id ? (collectorIds?.includes(id) ?? true) : tokenHashes.includes(hashOf(text))
  if (!content.matchAll(SUSPECT).some(isWanted)) return []
  return content.split('\n').flatMap((text, at) => {
    const match = text.includes(marker) && text.matchAll(SUSPECT).find(isWanted)
    return match ? [{ file, line: at + 1, found: match[1] ? 'a probe marker' : "a collector's token" }] : []
  })
}

/** Files that git ignores are searched too: a build's output can ship a probe. */
export async function searchTree(
  root: string,
  wanted: Wanted,
): Promise<{ residue: Residue[]; scanned: number; skipped: string[] }> {
  const residue: Residue[] = []
  const skipped: string[] = []
  let scanned = 0
  async function visit(path: string, isFolder: boolean): Promise<void> {
    if (!isFolder) {
      if ((await stat(path)).size > MAX_FILE_BYTES) throw new RangeError('too large')
      residue.push(...residueIn(relative(root, path), await readFile(path, 'latin1'), wanted).slice(0, MAX_FINDINGS))
      return void scanned++
    }
    if (scanned > MAX_FILES) throw new RangeError('too many')
    for (const entry of await readdir(path, { withFileTypes: true })) {
      const inner = join(path, entry.name)
      if (NOT_SOURCE.has(entry.name) || wanted.except.includes(inner) || !(entry.isFile() || entry.isDirectory()))
        continue
      await visit(inner, entry.isDirectory()).catch(() => skipped.push(relative(root, inner)))
    }
  }
  await visit(root, true)
  return { residue: residue.slice(0, MAX_FINDINGS), scanned, skipped }
}
