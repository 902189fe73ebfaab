import { findPackage, installedAt, readPackage } from '@dsh-debugger/dsh-home'
import type { Check } from '../check.ts'

/** The chain of dependencies from a plugin to `wanted`. */
function pathTo(wanted: string, name: string, from: string, seen = new Set<string>()): string[] | undefined {
  if (name === wanted) return [name]
  const found = seen.has(name) ? undefined : findPackage(name, from)
  seen.add(name)
  if (!found) return undefined
  for (const next of Object.keys(found.dependencies ?? {})) {
    const rest = pathTo(wanted, next, found.dir, seen)
    if (rest) return [name, ...rest]
  }
  return undefined
}

/** Rows resolve from the profile first, so a copy there takes the place of DSH's own for some of its users. */
export const hostPackageCopy: Check = {
  kind: 'host-package-copy',
  *find({ profile, composition: { host, manifest } }) {
    for (const [name, own] of host) {
      const file = installedAt(profile, name)
      const copy = name.startsWith('@deepseek-ai/dsh') ? readPackage(file) : undefined
      if (!copy || copy.dir === own.dir) continue
      const paths = Object.keys(manifest?.dependencies ?? {})
        .map((plugin) => pathTo(name, plugin, profile.dir))
        .filter((path) => path !== undefined)
      const plugin = paths[0]?.[0] ?? null
      const brought = paths.length ? `, brought by ${paths.map((path) => path.join(' → ')).join(' and ')}` : ''
      const symptom = name.endsWith('/dsh-tools') ? `: tool calls fail with "reading 'prepare'"` : ''
      const remove = plugin ? `dsh plugin --profile ${profile.name} remove ${plugin}` : `delete ${file}`
      yield {
        plugin,
        file,
        message: `The profile holds a second copy of ${name} (${copy.version}; DSH has ${own.version})${brought}${symptom}.`,
        fix: `A plugin must list it under peerDependencies, not dependencies. Until then: ${remove}`,
      }
    }
  },
}
