import { join } from 'node:path'
import { addedRows, BUNDLE, isFile, packageNameOf } from '@dsh-debugger/dsh-home'
import { predecessorNamed, PROBE_PLUGIN } from '@dsh-debugger/protocol/predecessors'
import type { Check } from '../check.ts'

export const predecessorInstalled: Check = {
  kind: 'predecessor-installed',
  isNote: true,
  *find({ profile, composition }) {
    if (!profile.bundleDir) return
    const bundles = composition.bundles.map(({ name }) => name)
    const rows = addedRows(composition).map(({ name, bundle }) => (bundle ? bundle.name : packageNameOf(name)))
    for (const name of new Set([...bundles, ...rows])) {
      const overlap = predecessorNamed(name)?.overlap
      if (!overlap) continue
      yield {
        plugin: name,
        message: `${name} is installed beside ${BUNDLE}, and both have ${overlap}. It keeps any name that both use.`,
        fix: `Delete any row that names it, and run: dsh plugin --profile ${profile.name} remove ${name}`,
      }
    }
    const file = join(profile.home, 'skills/debug/SKILL.md')
    if (!isFile(file)) return
    const message = `A skill named debug is installed beside ${BUNDLE}, and both have ${PROBE_PLUGIN.overlap}.`
    yield { plugin: 'debug', file, message, fix: "If it is the probe plugin's, remove its folder." }
  },
}
