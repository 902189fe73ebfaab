import type { Check } from '../check.ts'

export const patchInvalid: Check = {
  kind: 'patch-invalid',
  *find({ profile }) {
    for (const { file, fault } of profile.layers) {
      if (!fault) continue
      yield { plugin: null, message: `${file} ${fault}.`, fix: 'Make it a YAML list of rows. [] is the empty list.' }
    }
  },
}
