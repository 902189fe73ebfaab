/** Packages of a Debian release that the machine need not run, unpacked into a folder. Nothing is installed. */
import { existsSync } from 'node:fs'
import { mkdir, readdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { run, succeeded } from '../process.ts'

const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg'

async function mirror(): Promise<string> {
  const list = ['indextargets', '--no-release-info', '--format', '$(REPO_URI)']
  const sources = succeeded(await run('apt-get', list)).split('\n')
  const found = process.env.DEBIAN_MIRROR || sources.find((uri) => /\/debian\/?$/.test(uri))
  if (found && existsSync(KEYRING)) return found
  throw new Error(
    'This needs a Debian mirror, among the sources of apt or in DEBIAN_MIRROR, and debian-archive-keyring.',
  )
}

/** Downloads with the machine's apt and its settings, and with lists of its own under `scratch`. */
export async function unpackDebian(suite: string, packages: string[], scratch: string, root: string): Promise<void> {
  const [sources, debs] = [join(scratch, 'sources.list'), join(scratch, 'debs')]
  for (const folder of [debs, join(scratch, 'lists/partial'), root]) await mkdir(folder, { recursive: true })
  await writeFile(sources, `deb [arch=amd64 signed-by=${KEYRING}] ${await mirror()} ${suite} main\n`)
  const options = [
    `Dir::Etc::SourceList=${sources}`,
    'Dir::Etc::SourceParts=-',
    `Dir::State::Lists=${scratch}/lists`,
    'Dir::State::status=/dev/null',
    `Dir::Cache=${scratch}`,
    'Acquire::Languages=none',
    'Acquire::Retries=3',
  ].flatMap((option) => ['-o', option])
  succeeded(await run('apt-get', [...options, '-qq', 'update']))
  succeeded(await run('apt-get', [...options, '-qq', 'download', ...packages], { cwd: debs }))
  for (const deb of await readdir(debs)) succeeded(await run('dpkg-deb', ['-x', join(debs, deb), root]))
}
