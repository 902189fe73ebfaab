import { mkdir, mkdtemp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { packageFiles } from '@dsh-debugger/host/package-files'
import type { Version } from '@dsh-debugger/protocol/dynamic'

/** Each export gets a new folder: ids repeat after a restart, and an earlier export may have been edited or linked. */
export async function writePackage(
  home: string,
  pluginId: string,
  version: Version,
): Promise<{ name: string; folder: string }> {
  const words = version.name.toLowerCase().match(/[a-z\d]+/g) ?? [pluginId]
  const name = `dsh-plugin-${words.join('-').slice(0, 60)}`
  const root = join(home, 'dsh-debugger/exports')
  await mkdir(root, { recursive: true })
  const folder = await mkdtemp(join(root, `${name}-`))
  for (const [file, text] of Object.entries(packageFiles(name, version))) await writeFile(join(folder, file), text)
  return { name, folder }
}
