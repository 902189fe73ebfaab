import { BUNDLE, installCommand, rowSetting } from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'

/** DSH ignores a patch row that is aimed at no plugin, without a word. */
export const bundleMissing: Check = {
  kind: 'bundle-missing',
  *find({ profile }) {
    const [own] = profile.layers
    if (profile.bundleDir || rowSetting(profile, 'config')?.layer !== own) return
    yield {
      plugin: BUNDLE,
      message: `${own.file} configures ${BUNDLE}, which is not installed in this profile.`,
      fix: `Delete that row, or run: ${installCommand(profile)}`,
    }
  },
}
