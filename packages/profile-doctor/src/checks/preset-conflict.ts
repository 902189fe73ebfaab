import {
  itemsOf,
  presetFiles,
  readLayer,
  readsPresetFolders,
  TOOL_CORDIS,
  withDescendants,
} from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'

async function mountsIn([preset, path]: [string, string]): Promise<{ preset: string; file: string; line: number }[]> {
  return itemsOf(await readLayer(path))
    .flatMap(withDescendants)
    .filter(({ name, disabled }) => name === TOOL_CORDIS && !disabled)
    .map(({ file, line }) => ({ preset, file, line }))
}

/** That plugin registers its providers for the whole process, so only one preset can mount it. */
export const presetConflict: Check = {
  kind: 'preset-conflict',
  async *find({ profile, composition }) {
    const presets = readsPresetFolders(composition) ? presetFiles(profile.home, composition.host) : undefined
    const [first, ...others] = (await Promise.all([...(presets ?? [])].map(mountsIn))).flat()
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
