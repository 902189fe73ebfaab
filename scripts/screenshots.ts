/** Photographs the demo: `node scripts/screenshots.ts FOLDER` writes each view, light and dark, English and Chinese. */
import { join } from 'node:path'
import { DshPage, launchBrowser } from '@dsh-debugger/testkit/browser'
import { createDemoStack, stageDemo } from './demo/stage.ts'

const [folder = '.'] = process.argv.slice(2)
const stack = createDemoStack()
const browser = await launchBrowser()
try {
  await stageDemo(stack)
  for (const colorScheme of ['light', 'dark'] as const) {
    for (const locale of ['en-US', 'zh-CN'] as const) {
      const dsh = await DshPage.open(browser, stack.host.url, {
        colorScheme,
        locale,
        viewport: { width: 1360, height: 980 },
      })
      const shoot = async (view: string): Promise<void> => {
        await dsh.page.waitForTimeout(400)
        await dsh.page.screenshot({ path: join(folder, `${view}-${colorScheme}-${locale}.png`) })
      }
      const tab = await dsh.openDebugTab('Fix the cart total')
      await shoot('debug-tab')
      await tab.getByRole('row', { name: /FS_NOT_FOUND/ }).click()
      await shoot('debug-tab-row')
      const panel = await dsh.openPlugins()
      await shoot('plugins')
      await panel.getByRole('button', { pressed: false, name: /Not active|未运行/ }).click()
      await tab.getByRole('complementary').getByRole('button').click()
      await shoot('overview')
      await panel.getByRole('row', { name: /notes-index/ }).click()
      await shoot('plugin')
      await panel.getByRole('searchbox').fill('nothing like it')
      await shoot('plugins-empty')
      await dsh.close()
    }
  }
} finally {
  await browser.close()
  await stack.stop()
}
