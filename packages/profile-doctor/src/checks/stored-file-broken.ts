import { settingsFileIn, storedFiles } from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'

export const storedFileBroken: Check = {
  kind: 'stored-file-broken',
  *find({ profile, composition }) {
    for (const { file, broken } of storedFiles(profile.home)) {
      if (!broken) continue
      const message = `${file} is not valid ${file.endsWith('.json') ? 'JSON' : 'YAML'}.`
      const fix =
        composition.rules.importsSettings && file === settingsFileIn(profile.home)
          ? 'Correct it before the next boot. This DSH imports it once, and would set it aside with none of it applied.'
          : 'Correct it, or move it aside and DSH starts an empty one.'
      yield { plugin: null, file, ...broken, message, fix }
    }
  },
}
