import { join } from 'node:path'
import { addedRows, isDshPackage } from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'
import semver from 'semver'

/** A release that judges ranges for DSH itself has the last word on those. */
export const versionMismatch: Check = {
  kind: 'version-mismatch',
  *find({ composition }) {
    const { host, hostVersion, nodeVersion, rules, bundles } = composition
    const users = [...bundles.filter(({ refusal }) => !refusal), ...addedRows(composition)].flatMap(
      (user) => user.package ?? [],
    )
    const packages = new Map(users.map((found) => [found.dir, found]))
    for (const { dir, name = dir, version, peerDependencies = {}, engines } of packages.values()) {
      if (host.get(name)?.dir === dir) continue
      const peers = Object.entries(peerDependencies).filter(
        ([peer]) => peer.startsWith('@deepseek-ai/') && !(rules.skipsBundles && isDshPackage(peer)),
      )
      const unmet = [
        ...peers.map(([peer, range]) => [peer, range, host.get(peer)?.version]),
        ['DSH', rules.skipsBundles ? undefined : engines?.dsh, hostVersion],
        ['Node', engines?.node, nodeVersion],
      ].flatMap(([what, range, present]) =>
        range && present && semver.validRange(range) && !semver.satisfies(present, range, { includePrerelease: true })
          ? `${what} ${range} (this host has ${present})`
          : [],
      )
      if (!unmet.length) continue
      yield {
        plugin: name,
        file: join(dir, 'package.json'),
        message: `${name} ${version} asks for ${unmet.join(', ')}.`,
        fix: `Install a release of ${name} that is made for this host, or the host that it asks for.`,
      }
    }
  },
}
