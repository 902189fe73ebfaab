import { BUNDLE, rowSetting } from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'

const REASONS = {
  python: 'diagnosis needs no Python',
  store: 'what is kept goes under dsh-debugger in the DSH home',
  dashboardUrl: "dsh-debugger view takes the dashboard's place",
}

export const configIgnored: Check = {
  kind: 'config-ignored',
  isNote: true,
  *find({ profile }) {
    const config = rowSetting(profile, 'config')
    for (const [key, reason] of Object.entries(REASONS)) {
      if (!config || !Object.hasOwn(Object(config.value), key)) continue
      yield {
        plugin: BUNDLE,
        file: config.layer.file,
        message: `${key} is ignored: ${reason}.`,
        fix: 'Delete the key.',
      }
    }
  },
}
