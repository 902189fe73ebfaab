import { exportedFile, readText, type Package } from '../composition/packages.ts'

/** How a release treats a profile's faults. Each is read off the shape of its boot code, never off its version. */
export interface BootRules {
  /** A row's relative path starts at the patch file that inserts it, not at the profile. */
  pathsFollowPatch: boolean
  /** A bundle that cannot be read, or a plugin that asks for another DSH, is left out. */
  skipsBundles: boolean
  /** The boot goes on past a row that fails or waits, unless it is one of these. Undefined if every such row stops it. */
  requiredRows?: string[]
  /** Bundles that come with DSH, and that are in a profile only if its user has turned them on. */
  optionalBundles: string[]
  /** The home's settings file is moved into the first profile that boots, and is not read again. */
  importsSettings: boolean
}

export function bootRulesOf(host: Map<string, Package>): BootRules {
  const codeOf = (found?: Package): string => readText((found && exportedFile(found, '.')) ?? '')
  const code = codeOf(host.get('@deepseek-ai/dsh-app-boot'))
  const required = /requiredStartupEntryIds = new Set\(\[([^\]]*)/.exec(code)?.[1]
  return {
    pathsFollowPatch: code.includes('anchorInsertedPluginNames'),
    skipsBundles: code.includes('skippedBundles'),
    requiredRows: required?.match(/[\w-]+/g) ?? undefined,
    optionalBundles: /OPTIONAL_BUNDLES = \[([^\]]*)/.exec(code)?.[1]?.match(/@[\w/-]+/g) ?? [],
    importsSettings: codeOf(host.get('@deepseek-ai/dsh-settings')).includes('importLegacyDocument'),
  }
}
