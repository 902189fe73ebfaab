import { join } from 'node:path'
import type { Check } from '../check.ts'
import { addedRows } from '../composition/compose.ts'
import { isFile, packageNameOf } from '../composition/packages.ts'
import { BUNDLE } from '../profile.ts'

const PROBES = 'the probe collector, its ledger and the debugging skill'

const OVERLAPS: [name: RegExp, overlap: string][] = [
  [
    /^dsh-cordis-devtools$/,
    'the cordis_* MCP tools and their port, the CordisRuntime Inspect provider and the profiler',
  ],
  [
    /^dsh-(client-ui-)?trajectory-debug(-|$)/,
    'the Debug tab, the trajectory_* tools, their commands and the /api/trajectory-debug route',
  ],
  [/^dsh-agentdebugx$/, 'the /agentdebug command and the diagnosis tools'],
  [/^dsh-tool-cordis-local$/, 'the cordis_* tools for dynamic plugins'],
  [/^debug$/, PROBES],
]

export const predecessorInstalled: Check = {
  kind: 'predecessor-installed',
  isNote: true,
  *find({ profile, composition }) {
    if (!profile.bundleDir) return
    const bundles = composition.bundles.map(({ name }) => name)
    const rows = addedRows(composition).map(({ name, bundle }) => (bundle ? bundle.name : packageNameOf(name)))
    for (const name of new Set([...bundles, ...rows])) {
      const [, overlap] = OVERLAPS.find(([pattern]) => pattern.test(name.replace(/^@[^/]+\//, ''))) ?? []
      if (!overlap) continue
      yield {
        plugin: name,
        message: `${name} is installed beside ${BUNDLE}, which takes over ${overlap}.`,
        fix: `Delete any row that names it, and run: dsh plugin --profile ${profile.name} remove ${name}`,
      }
    }
    const file = join(profile.home, 'skills/debug/SKILL.md')
    if (!isFile(file)) return
    const message = `A skill named debug is installed beside ${BUNDLE}, which takes over ${PROBES}.`
    yield { plugin: 'debug', file, message, fix: "If it is the probe plugin's, remove its folder." }
  },
}
