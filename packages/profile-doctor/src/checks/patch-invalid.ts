import { faultOf } from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'

export const patchInvalid: Check = {
  kind: 'patch-invalid',
  *find({ profile, composition }) {
    for (const { name, layer } of [
      ...composition.bundles.flatMap((bundle) =>
        (bundle.layers ?? []).map((own) => ({ name: bundle.name, layer: own })),
      ),
      ...profile.layers.map((own) => ({ name: null, layer: own })),
    ]) {
      const fault = faultOf(layer)
      if (!fault) continue
      const { file, faultLine: line } = layer
      const fix = 'Make it a YAML list of rows; [] is the empty list. Then run doctor again, to check those rows.'
      const stopsBoot = name === null || (composition.host.size ? !composition.rules.skipsBundles : undefined)
      yield { plugin: name, message: `${file} ${fault}.`, fix, file, line, stopsBoot }
    }
  },
}
