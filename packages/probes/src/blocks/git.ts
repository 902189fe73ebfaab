import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import type { Residue } from '@dsh-debugger/protocol/probes'
import { residueIn, type Wanted } from './residue.ts'

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024

/** Undefined outside a repository, or with no git. */
function git(cwd: string, ...args: string[]): Promise<string | undefined> {
  return promisify(execFile)('git', args, { cwd, maxBuffer: MAX_OUTPUT_BYTES }).then(
    ({ stdout }) => stdout,
    () => undefined,
  )
}

export async function repositoryOf(folder: string): Promise<string | undefined> {
  return (await git(folder, 'rev-parse', '--show-toplevel'))?.replace(/\r?\n$/, '')
}

export function uncommittedDiff(workspace: string): Promise<string | undefined> {
  return git(workspace, 'diff', '--no-color', '--no-ext-diff', '--relative', 'HEAD')
}

/** A probe that was staged goes into the commit, however clean the files are. */
export async function stagedResidue(folder: string, wanted: Wanted): Promise<Residue[]> {
  const suspect = 'debug:[0-9a-f]{32}:|[A-Za-z0-9_-]{43}'
  const matches = await git(folder, 'grep', '--cached', '--no-color', '-InzE', suspect)
  return (matches ?? '').split('\n').flatMap((match) => {
    const [file = '', line, text = ''] = match.split('\0')
    return residueIn(file, text, wanted).map(({ found }) => ({ file, line: Number(line), found: `${found}, staged` }))
  })
}
