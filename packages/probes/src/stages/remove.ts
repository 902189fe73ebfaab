import { rm } from 'node:fs/promises'
import { messageOf } from '@dsh-debugger/protocol'
import type { Residue } from '@dsh-debugger/protocol/probes'
import { boundsOf, findBlock, removeBlock } from '../blocks/edit.ts'
import { locate, readSource, writeSource } from '../blocks/files.ts'
import { searchTree } from '../blocks/residue.ts'
import type { Investigation } from '../ledger/investigation.ts'
import type { Rows } from '../ledger/rows.ts'

type Probe = Rows['probes']

/** The files that hold a probe which is not where it was put. */
async function whereElse(workspace: string, { marker }: Probe): Promise<Residue[]> {
  const { residue } = await searchTree(workspace, { tokenHashes: [], marker: boundsOf(marker)[0], except: [] })
  return residue
}

async function removeProbe(it: Investigation, probe: Probe): Promise<Residue | undefined> {
  const { file_path: file, marker, block_hash: hash } = probe
  const { workspace } = it.session
  const content = await readSource(workspace, file)
  const block = findBlock(content ?? '', marker)
  const [other, third] = block.state === 'absent' ? await whereElse(workspace, probe) : []
  if (other && content === undefined && !third) {
    it.tables.set('probes', { file_path: other.file }, { marker })
    it.tables.set('originals', { file_path: other.file }, { file_path: file })
    return removeProbe(it, { ...probe, file_path: other.file })
  }
  if (other) return { ...other, found: `${marker} has moved here from ${file}` }
  if (block.state === 'broken') return { file, line: block.line, found: `${marker} ${block.reason}` }
  if (block.state === 'whole') {
    if (hash !== null && block.hash !== hash) return { file, line: block.first + 1, found: `${marker} has been edited` }
    const rest = removeBlock(content ?? '', block)
    if (probe.file_created && !rest.trim()) await rm(await locate(workspace, file))
    else await writeSource(workspace, file, rest)
  }
  it.tables.set('probes', { status: block.state === 'whole' ? 'removed' : 'not found' }, { marker })
  it.tables.add('cleanup', {
    action: 'remove_probe',
    result: block.state === 'whole' ? 'removed' : 'absent',
    details: marker,
  })
  return undefined
}

/** Removes each block that is as it was recorded, also from a file that was renamed, and returns the others. */
export async function removeProbes(it: Investigation, probes: Probe[]): Promise<Residue[]> {
  const unresolved: Residue[] = []
  for (const probe of probes) {
    const left = await removeProbe(it, probe).catch((error: unknown) => ({
      file: probe.file_path,
      found: messageOf(error),
    }))
    if (left) unresolved.push(left)
  }
  return unresolved
}
