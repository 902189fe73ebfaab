import { storedFiles } from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'

export const storedFileBroken: Check = {
  kind: 'stored-file-broken',
  *find({ profile }) {
    for (const { file, broken } of storedFiles(profile.home)) {
      if (!broken) continue
      const message = `${file} is not valid ${file.endsWith('.json') ? 'JSON' : 'YAML'}.`
      yield { plugin: null, file, ...broken, message, fix: 'Correct it, or move it aside and DSH starts an empty one.' }
    }
  },
}
