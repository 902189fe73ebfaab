import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'

const Manifest = v.pipe(v.string(), v.parseJson(), v.object({ dependencies: v.record(v.string(), v.unknown()) }))

/** The packages that any profile of a home has installed. A profile that cannot be read adds none. */
export function installedPlugins(home: string): string[] {
  return globSync('profiles/*/package.json', { cwd: home }).flatMap((file) => {
    try {
      return Object.keys(v.parse(Manifest, readFileSync(join(home, file), 'utf8')).dependencies)
    } catch {
      return []
    }
  })
}
