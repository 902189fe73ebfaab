import { rm } from 'node:fs/promises'
import { messageOf } from '@dsh-debugger/protocol'
import type { Residue } from '@dsh-debugger/protocol/probes'
import { findBlock, removeBlock } from '../blocks/edit.ts'
import { locate, readSource, writeSource } from '../blocks/files.ts'
import type { Investigation } from '../ledger/investigation.ts'
import type { Rows } from '../ledger/rows.ts'

async function removeProbe(it: Investigation, probe: Rows['probes']): Promise<Residue | undefined> {
  const { file_path: file, marker, block_hash: hash } = probe
  const { workspace } = it.session
  const content = (await readSource(workspace, file)) ?? ''
  const block = findBlock(content, marker)
  if (block.state === 'broken') return { file, line: block.line, found: `${marker} ${block.reason}` }
  if (block.state === 'whole') {
    if (hash !== null && block.hash !== hash) return { file, line: block.first + 1, found: `${marker} has been edited` }
    const rest = removeBlock(content, block)
    if (probe.file_created && !rest.trim()) await rm(await locate(workspace, file))
    else await writeSource(workspace, file, rest)
  }
  it.tables.set('probes', { status: 'removed' }, { marker })
  it.tables.add('cleanup', {
    action: 'remove_probe',
    result: block.state === 'whole' ? 'removed' : 'absent',
    details: marker,
  })
  return undefined
}

/** Removes each block that is as it was recorded, and returns the others. */
export async function removeProbes(it: Investigation, probes: Rows['probes'][]): Promise<Residue[]> {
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
