/**
 * Photographs the demo: `node scripts/screenshots.ts FOLDER [LOOK…]` writes each view in each look, or in those named.
 */
import { join } from 'node:path'
import {
  callTool,
  connectMcp,
  FIX_THE_CART,
  pluginRow,
  recordSession,
  startViewer,
  waitFor,
  withPlugins,
} from '@dsh-debugger/testkit'
import { DshPage, launchBrowser, type Locator, type PageOptions } from '@dsh-debugger/testkit/browser'
import { createDemoStack, stageDemo } from './demo/stage.ts'
import { CULPRITS, photographCauses, photographPause, stageCauses } from './screenshots-causes.ts'
import { photographRuns, stageRuns } from './screenshots-runs.ts'

const wide = { width: 1360, height: 980 }
const LOOKS: Record<string, PageOptions> = {
  light: { viewport: wide },
  dark: { viewport: wide, colorScheme: 'dark' },
  'light-zh': { viewport: wide, locale: 'zh-CN' },
  'dark-zh': { viewport: wide, locale: 'zh-CN', colorScheme: 'dark' },
  narrow: { viewport: { width: 560, height: 1200 } },
}

const [folder = '.', ...wanted] = process.argv.slice(2)

async function photographRun(dsh: DshPage, look: string): Promise<void> {
  const shoot = (view: string): Promise<unknown> => dsh.page.screenshot({ path: join(folder, `${view}-${look}.png`) })
  // A narrow window hides the list of sessions.
  if (look === 'narrow') return
  const tab = await dsh.openDebugTab('Fix the cart total')
  await tab.getByRole('row', { name: /FS_NOT_FOUND/ }).click()
  await shoot('debug-tab')
  await tab.getByRole('button', { name: /Close details|关闭详情/ }).click()
  await (await dsh.openDevtools()).getByRole('complementary').waitFor()
  await dsh.page.mouse.move(0, 0)
  await shoot('tab-and-panel')
}

async function photographPanel(dsh: DshPage, look: string): Promise<void> {
  const panel = await dsh.openView('findings')
  const pick = (name: RegExp): Promise<void> =>
    panel
      .getByRole('row', { name })
      .first()
      .click({ position: { x: 4, y: 8 } })
  const search = (text: string): Promise<void> => panel.getByRole('searchbox').fill(text)
  async function shoot(view: string): Promise<void> {
    await dsh.page.mouse.move(0, 0)
    await dsh.page.waitForTimeout(400)
    await panel.screenshot({ path: join(folder, `${view}-${look}.png`) })
  }

  await shoot('findings')
  await dsh.openView('plugins')
  await search('step-logger')
  await pick(/step-logger/)
  await shoot('plugins')
  await dsh.openView('services')
  await shoot('services')
  await panel.getByRole('button', { name: 'agentLoop', exact: true }).focus()
  await shoot('services-pointed')
  await search('tools')
  await pick(/^tools/)
  await shoot('service')
  await dsh.openView('events')
  await pick(/agent\/pre-step/)
  await shoot('events')
  await dsh.openView('timeline')
  await shoot('timeline')
  await dsh.openView('logs')
  await pick(/step-logger/)
  await shoot('logs')
  await dsh.openView('profiler')
  await shoot('profiler')
  await panel.getByRole('tab', { name: /By listener|按监听器/ }).click()
  await panel.getByRole('grid').press('Home')
  await shoot('listeners')
  await panel.getByRole('tab', { name: /Traces|调用追踪/ }).click()
  await search('pre-step')
  await pick(/agent\/pre-step/)
  await shoot('flame-chart')
  await search('nothing like it')
  await shoot('empty')
}

async function photographLease(dsh: DshPage, look: string): Promise<void> {
  const panel = await dsh.openView('profiler')
  await panel.getByRole('button', { name: /agent experiment|智能体实验/ }).waitFor()
  await panel.screenshot({ path: join(folder, `lease-${look}.png`) })
}

async function photographViewer({ page }: DshPage, look: string): Promise<void> {
  await page.getByRole('grid').waitFor()
  await page.screenshot({ path: join(folder, `sessions-viewer-${look}.png`) })
  await page.getByRole('tab', { name: /Damaged|已损坏/ }).click()
  await page.getByRole('row', { name: /unknown-event/ }).click()
  await page.getByRole('button', { name: /^(Repair|修复)$/ }).waitFor()
  await page.screenshot({ path: join(folder, `rescue-viewer-${look}.png`) })
  await page.reload()
  const start = page.url()
  async function open(title: string): Promise<Locator> {
    await page.goto(start)
    await page.getByRole('button', { name: title, exact: true }).last().click()
    return page.getByRole('region', { name: /^(Debug|调试)$/ })
  }
  await photographRuns(open, folder, `viewer-${look}`)
}

const stack = createDemoStack()
const browser = await launchBrowser()

async function inEachLook(
  photograph: (dsh: DshPage, look: string) => Promise<void>,
  url = stack.host.url,
): Promise<void> {
  for (const [look, options] of Object.entries(LOOKS)) {
    if (wanted.length && !wanted.includes(look)) continue
    const dsh = await DshPage.open(browser, url, options)
    await photograph(dsh, look)
    await dsh.close()
  }
}

try {
  await stageDemo(stack)
  await inEachLook(photographRun)

  await withPlugins(stack, CULPRITS, async () => {
    const sessionId = await stageCauses(stack)
    await inEachLook((dsh, look) => photographCauses(dsh, sessionId, folder, look))
  })

  await stageRuns(stack)
  await inEachLook(async (dsh, look) => {
    if (look !== 'narrow') await photographRuns((title) => dsh.openDebugTab(title), folder, look)
  })
  const viewer = await startViewer(stack.home)
  await inEachLook(photographViewer, viewer.url).finally(viewer.stop)
  await inEachLook((dsh, look) => photographPause(dsh, stack, folder, look))

  await stack.patch({ insert: ['command-audit', 'secret-scanner', 'usage-meter'].map((id) => pluginRow(id)) })
  await waitFor('the plugins', async () =>
    JSON.stringify(await stack.call('cordis_list_plugins')).includes('usage-meter'),
  )
  await stack.call('cordis_profiler_enable')
  await recordSession(stack.host, stack.model, FIX_THE_CART)
  await stack.call('cordis_profiler_disable')
  await inEachLook(photographPanel)

  const mcp = await connectMcp(stack.endpoint, stack.token)
  await callTool(mcp, 'cordis_start_waterfall_experiment', { ttlMs: 60_000 })
  await inEachLook(photographLease)
  await mcp.close()
} finally {
  await browser.close()
  await stack.stop()
}
