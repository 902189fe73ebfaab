/** `test` for vitest, with the real host and a browser as fixtures. Each starts at its first use and is then shared. */
import type { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { test as base } from 'vitest'
import { DshPage, findChromium, launchBrowser, NO_CHROMIUM, type Browser, type PageOptions } from './browser.ts'
import { Home } from './home.ts'
import { connectMcp } from './mcp-client.ts'
import { pluginRow } from './paths.ts'
import { hasSandbox, NO_SANDBOX } from './sandbox.ts'
import { FIX_THE_CART, SAMPLE_PROJECT } from './scenes.ts'
import { recordSession, type RecordedSession } from './sessions.ts'
import { Stack, type StackOptions } from './stack.ts'

interface Fixtures {
  /** Shared by all tests, with the faulty demo plugins in it. A test that changes its patch must put it back. */
  stack: Stack
  /** `FIX_THE_CART`, as the shared host recorded it. */
  cartRun: RecordedSession
  chromium: Browser | undefined
  /** For a test of what the shell's sandbox keeps out. Skips it where there is none, and fails it under CI. */
  sandbox: true
  /** A client of the shared host. */
  mcp: Client
  /** An empty home of the test's own. */
  home: Home
  /** Boots a host of the test's own. */
  startStack(options?: StackOptions): Promise<Stack>
  /** Skips the test where there is no Chromium, and fails it under CI. */
  openPage(url: string, options?: PageOptions): Promise<DshPage>
}

const SHARED = { scope: 'worker' } as const
let saidWhySkipped = false

/* oxlint-disable no-empty-pattern -- vitest reads a fixture's dependencies from that pattern */
export const test = base.extend<Fixtures>({
  stack: [
    async ({}, use) => {
      const stack = new Stack({
        plugins: ['weather-report', 'team-notes', 'step-logger', 'census'].map((id) => pluginRow(id)),
      })
      try {
        await use(await stack.start())
      } finally {
        await stack.stop()
      }
    },
    SHARED,
  ],
  cartRun: [
    async ({ stack }, use) => {
      // An earlier test may have fixed the cart already.
      stack.home.writeWorkspace(SAMPLE_PROJECT)
      await use(await recordSession(stack.host, stack.model, FIX_THE_CART))
    },
    SHARED,
  ],
  chromium: [
    async ({}, use) => {
      const browser = findChromium() ? await launchBrowser() : undefined
      await use(browser)
      await browser?.close()
    },
    SHARED,
  ],
  async sandbox({ skip }, use) {
    if (hasSandbox()) return use(true)
    if (process.env.CI) throw new Error(NO_SANDBOX)
    skip(NO_SANDBOX)
  },
  async mcp({ stack }, use) {
    const client = await connectMcp(stack.endpoint, stack.token)
    await use(client)
    await client.close()
  },
  async home({}, use) {
    const home = new Home()
    await use(home)
    home.remove()
  },
  async startStack({}, use) {
    const stacks: Stack[] = []
    await use((options) => {
      const stack = new Stack(options)
      stacks.push(stack)
      return stack.start()
    })
    for (const stack of stacks) await stack.stop()
  },
  async openPage({ chromium, skip }, use) {
    if (!chromium) {
      if (process.env.CI) throw new Error(NO_CHROMIUM)
      if (!saidWhySkipped) process.stderr.write(`\nBrowser tests are skipped. ${NO_CHROMIUM}\n`)
      saidWhySkipped = true
      return skip(NO_CHROMIUM)
    }
    const pages: DshPage[] = []
    await use(async (url, options) => {
      const page = await DshPage.open(chromium, url, options)
      pages.push(page)
      return page
    })
    for (const page of pages) await page.close()
    const errors = pages.flatMap((page) => page.errors)
    if (errors.length) throw new Error(`The page reported errors:\n${errors.join('\n')}`)
  },
})
