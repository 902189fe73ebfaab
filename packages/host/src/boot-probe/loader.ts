import { createRequire } from 'node:module'
import { realpathSync } from 'node:fs'
import { isSea } from 'node:sea'

/** The loader that this process is about to boot with. Undefined in a launcher, such as npx. */
export function requireLoader(): unknown {
  try {
    const [, entry = ''] = process.argv
    // A wheel's executable has no links in it, and refuses realpath.
    const boot = createRequire(isSea() ? entry : realpathSync(entry)).resolve('@deepseek-ai/dsh-app-boot')
    return createRequire(boot)('@deepseek-ai/cordis-plugin-loader')
  } catch {
    return undefined
  }
}
