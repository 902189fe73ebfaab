import { createRequire } from 'node:module'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js')

async function violationsIn(page, view: string) {
  const { violations } = await page.evaluate(() => window.axe.run('.dbg', { resultTypes: ['violations'] }))
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${view}: ${id}: ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ''}`)
}

test.for(['light', 'dark'])(
  'no view has a serious axe-core violation, in the %s theme',
  async (colorScheme, { stack, cartRun, openPage }) => {
    const dsh = await openPage(stack.host.url, { colorScheme })
    const found: string[] = []
    async function audit(region) {
      await region.getByRole('tab').first().waitFor()
      await dsh.page.addScriptTag({ path: AXE })
      for (const tab of await region.getByRole('tablist').first().getByRole('tab').all()) {
        await tab.click()
        await dsh.page.waitForTimeout(400)
        found.push(...(await violationsIn(dsh.page, await tab.textContent())))
      }
    }
    await audit(await dsh.openDebugTab(cartRun))
    await dsh.page.getByRole('tab', { name: 'Chat' }).click()
    await audit(await dsh.openDevtools())
    expect(found).toEqual([])
  },
)
