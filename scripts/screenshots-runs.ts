import { join } from 'node:path'
import {
  bash,
  DELEGATES,
  FIX_THE_CART,
  OUTGROWS_THE_CONTEXT,
  pluginRow,
  recordSession,
  SUBAGENT_TURN,
  waitFor,
  type Stack,
} from '@dsh-debugger/testkit'
import type { Locator } from '@dsh-debugger/testkit/browser'

const BUSY = 'Delegate, then read the logs'

/** Runs with a subagent, a compaction and a cache break, and one to compare the demo's with. */
export async function stageRuns(stack: Stack): Promise<void> {
  const { host, model } = stack
  model.script(SUBAGENT_TURN.prompt, SUBAGENT_TURN.replies)
  await stack.patch({ insert: [pluginRow('step-counter')] })
  await waitFor('the plugin', async () =>
    JSON.stringify(await stack.call('cordis_list_plugins')).includes('step-counter'),
  )
  await recordSession(
    host,
    model,
    [...DELEGATES, ...OUTGROWS_THE_CONTEXT].map((turn) => ({ ...turn, title: BUSY })),
  )
  const detour = { text: 'Looking around first.', calls: [bash('ls src')] }
  const again = FIX_THE_CART.map((turn) => ({ ...turn, title: 'A second try', replies: [detour, ...turn.replies] }))
  await stack.patch()
  await recordSession(host, model, again.slice(0, 1))
}

/** `open` shows the Debug tab of the session with a title. */
export async function photographRuns(
  open: (title: string) => Promise<Locator>,
  folder: string,
  look: string,
): Promise<void> {
  let tab = await open(BUSY)
  const page = tab.page()
  const show = (name: RegExp): Promise<void> => tab.getByRole('tab', { name }).click()
  const pick = (name: RegExp): Promise<void> =>
    tab
      .getByRole('row', { name })
      .first()
      .click({ position: { x: 4, y: 8 } })
  const press = (name: RegExp): Promise<void> => tab.getByRole('button', { name }).click()
  async function shoot(view: string): Promise<void> {
    await page.mouse.move(0, 0)
    await page.waitForTimeout(300)
    await page.screenshot({ path: join(folder, `${view}-${look}.png`) })
  }

  await tab.getByRole('treegrid').waitFor()
  await shoot('waterfall')
  await show(/Context|上下文/)
  await shoot('cache')
  await pick(/(Step|步骤) 1/)
  await shoot('step-changes')
  await show(/^(Messages|消息)$/)
  await shoot('step-messages')

  tab = await open('Fix the cart total')
  await pick(/(Step|步骤) 3/)
  await page.keyboard.press('z')
  await show(/^(Output|输出)$/)
  await shoot('step-output')
  await show(/^(Request|请求)$/)
  await tab.getByRole('button', { name: /Export|导出/ }).click()
  await shoot('step-request')
  await page.keyboard.press('Escape')
  await press(/Close details|关闭详情/)
  await show(/Performance|性能/)
  await press(/\d findings?|项发现/)
  await shoot('perf')
  await show(/Compare|对比/)
  await pick(/A second try/)
  await tab.getByRole('button', { name: /First divergence|第一处分歧/ }).click()
  await shoot('compare')
}
