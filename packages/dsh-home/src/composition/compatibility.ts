/** The gate that later releases put before a plugin: its `engines.dsh`, or else its peer ranges, against DSH's version. */
import { join } from 'node:path'
import semver from 'semver'
import * as v from 'valibot'
import { readText, type Package } from './packages.ts'

const Exemptions = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.fallback(v.array(v.string()), [])))

export const isDshPackage = (name: string): boolean => /^@deepseek-ai\/dsh(-|$)/.test(name)

/** Returns the test of what a package asks for that this DSH is not. It is empty if DSH lets the package in. */
export function compatibilityGate(profileDir: string, hostVersion: string): (found: Package) => string[] {
  const exemptions = v.safeParse(Exemptions, readText(join(profileDir, 'compatibility.json')))
  const isMet = (range: string): boolean =>
    /^workspace:[~^*]$/.test(range) ||
    (range.trim() !== '' && semver.satisfies(hostVersion, range, { includePrerelease: true }))
  return ({ name, version, engines, peerDependencies = {} }) => {
    if (exemptions.success && exemptions.output[`${name}@${version}`]?.includes(hostVersion)) return []
    const peers = Object.entries(peerDependencies).filter(([peer]) => isDshPackage(peer))
    const asked: [string, string][] = engines?.dsh === undefined ? peers : [['DSH', engines.dsh]]
    return asked.filter(([, range]) => !isMet(range)).map(([what, range]) => `${what} ${range}`)
  }
}
