import { BUNDLE } from '@dsh-debugger/dsh-home'
import { UNKNOWN_HOST } from '@dsh-debugger/protocol/status'
import type { Check } from '../check.ts'

export const featureFailed: Check = {
  kind: 'feature-failed',
  *find({ live }) {
    for (const { name, state, detail } of live?.ok ? live.value.status.features : []) {
      if (state !== 'failed' || detail.startsWith(UNKNOWN_HOST)) continue
      yield { plugin: BUNDLE, message: `${name} did not start. ${detail}`, fix: 'Correct that, then restart DSH.' }
    }
  },
}
