import { parseArgs } from 'node:util'

export interface Launch {
  dsh?: string
  profile?: string
  patches: string[]
}

/** How this host was started, so that another like it can be. */
export function currentLaunch([, dsh, ...args] = process.argv): Launch {
  const options = { profile: { type: 'string' }, patch: { type: 'string', multiple: true } } as const
  const { profile, patch = [] } = parseArgs({ args, options, strict: false }).values
  const patches = patch.filter((file) => typeof file === 'string')
  return { dsh, profile: typeof profile === 'string' ? profile : args[0] === 'web' ? 'web' : undefined, patches }
}
