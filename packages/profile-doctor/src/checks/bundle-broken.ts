import { existsSync } from 'node:fs'
import { manifestOf, readText } from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'

export const bundleBroken: Check = {
  kind: 'bundle-broken',
  *find({ profile, composition: { manifest, bundles, host, rules } }) {
    const file = manifestOf(profile)
    if (!manifest && existsSync(file)) {
      const fix = 'Correct it, and save it with no byte order mark.'
      yield {
        plugin: null,
        message: `${file}, which lists the bundles, is not a valid JSON object.`,
        fix,
        file,
        stopsBoot: true,
      }
    }
    for (const { name, isStock, package: found, layers } of bundles) {
      const layer = layers?.find((one) => !existsSync(one.file))
      if ((layers && !layer) || (isStock && !host.size)) continue
      const cause = layer
        ? `lacks its patch file, ${layer.file}`
        : found
          ? 'declares no dsh.bundle'
          : 'is not installed'
      const command = `dsh plugin --profile ${profile.name}`
      yield {
        plugin: name,
        message: `The profile lists the bundle ${name}, which ${cause}.`,
        fix: `Install it again with ${command} add, or take it out of dsh.profile.bundles.`,
        file,
        stopsBoot: host.size ? !rules.skipsBundles : undefined,
        line:
          readText(file)
            .split('\n')
            .findLastIndex((line) => line.includes(JSON.stringify(name))) + 1,
      }
    }
  },
}
