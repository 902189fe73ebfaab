import type { Check } from '../check.ts'
import { faultOf } from '../composition/compose.ts'

export const patchInvalid: Check = {
  kind: 'patch-invalid',
  *find({ profile, composition }) {
    for (const { name, layer } of [
      ...composition.bundles,
      ...profile.layers.map((own) => ({ name: null, layer: own })),
    ]) {
      const fault = layer && faultOf(layer)
      if (!fault) continue
      const { file, faultLine: line } = layer
      const fix = 'Make it a YAML list of rows; [] is the empty list. Then run doctor again, to check those rows.'
      yield { plugin: name, message: `${file} ${fault}.`, fix, file, line }
    }
  },
}
