import { Home, releaseNamed } from '@dsh-debugger/testkit'
import { test as base } from 'vitest'

/** With a home whose user has the release that `loadWithDsh` reads as. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's dependencies from that pattern
  async home({}, use) {
    const home = new Home(releaseNamed('0.1.0-rc.8'))
    await use(home)
    home.remove()
  },
})
