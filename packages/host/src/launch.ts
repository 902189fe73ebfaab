import { isSea } from 'node:sea'
import { parseArgs } from 'node:util'

export interface Launch {
  dsh?: string
  profile?: string
  patches: string[]
}

/** How this host was started, so that another like it can be. */
export function currentLaunch([, script, ...args] = process.argv): Launch {
  // A wheel's script is inside its executable.
  const dsh = isSea() ? process.execPath : script
  const options = { profile: { type: 'string' }, patch: { type: 'string', multiple: true } } as const
  const { profile, patch = [] } = parseArgs({ args, options, strict: false }).values
  const patches = patch.filter((file) => typeof file === 'string')
  return {
    dsh,
    profile: typeof profile === 'string' ? profile : /^\w/.test(args[0] ?? '') ? args[0] : undefined,
    patches,
  }
}
