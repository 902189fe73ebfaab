/** For vitest to run first, so that no test's time limit includes a download. */
import { RELEASES } from './index.ts'
import { commandOf } from './program.ts'

export async function setup(): Promise<void> {
  for (const release of RELEASES) await commandOf(release)
}
