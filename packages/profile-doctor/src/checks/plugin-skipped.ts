import { join } from 'node:path'
import { about, type Composition, type Refusal } from '@dsh-debugger/dsh-home'
import type { Problem } from '@dsh-debugger/protocol/doctor'
import type { Check } from '../check.ts'

function explain({ package: found, unmet }: Refusal, did: string, composition: Composition): Omit<Problem, 'kind'> {
  const { profile, hostVersion } = composition
  const { name = found.dir, version } = found
  const allow = `dsh plugin --profile ${profile.name} allow-version ${name}@${version} --dsh-version ${hostVersion} --accept-risk`
  return {
    plugin: name,
    file: join(found.dir, 'package.json'),
    line: undefined,
    stopsBoot: false,
    message: `DSH ${hostVersion} ${did} ${name} ${version}, so nothing that it adds is there. It asks for ${unmet.join(', ')}.`,
    fix: `Install a release of ${name} that is made for this DSH. To run it all the same: ${allow}`,
  }
}

export const pluginSkipped: Check = {
  kind: 'plugin-skipped',
  *find({ composition }) {
    for (const { refusal } of composition.bundles) if (refusal) yield explain(refusal, 'skips the bundle', composition)
    for (const row of composition.rows)
      if (row.refusal) yield { ...about(row), ...explain(row.refusal, 'disables the row of', composition) }
  },
}
