import { globSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Check } from '../check.ts'
import { itemsOf, withDescendants } from '../composition/patch-file.ts'
import { readLayer } from '../profile.ts'

export const TOOL_CORDIS = '@deepseek-ai/dsh-tool-cordis'

async function mountsIn(root: string): Promise<{ preset: string; file: string; line: number }[]> {
  const files = globSync('*/agent.cordis.yml', { cwd: root }).sort()
  const layers = await Promise.all(files.map((path) => readLayer(join(root, path))))
  return layers
    .flatMap((layer) => itemsOf(layer).flatMap(withDescendants))
    .filter(({ name, disabled }) => name === TOOL_CORDIS && !disabled)
    .map(({ file, line }) => ({ preset: basename(dirname(file)), file, line }))
}

/** That plugin registers its providers for the whole process, so only one preset can mount it. */
export const presetConflict: Check = {
  kind: 'preset-conflict',
  async *find({ profile, composition: { host, rows } }) {
    if (!rows.some(({ id, disabled }) => id === 'agent-presets' && !disabled)) return
    const dsh = host.get('@deepseek-ai/dsh')
    const shipped = dsh ? await mountsIn(join(dsh.dir, 'config/agent-presets')) : []
    const [first, ...others] = [...shipped, ...(await mountsIn(join(profile.home, '.agent-presets')))]
    for (const { preset, file, line } of others) {
      yield {
        plugin: TOOL_CORDIS,
        file,
        line,
        message: `The presets ${first?.preset} and ${preset} both mount dsh-tool-cordis, so whichever is used second fails with "inspect provider … is already registered".`,
        fix: 'Delete that row, or make the copy with: dsh-debugger preset copy NAME',
      }
    }
  },
}
