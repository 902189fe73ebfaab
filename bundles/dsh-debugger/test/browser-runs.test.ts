import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { bash, createSession, OUTGROWS_THE_CONTEXT, recordSession, runTurn } from '@dsh-debugger/testkit'
import { cellsOf } from '@dsh-debugger/testkit/browser'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { audit } from './browser-audit.ts'

const names = async (tab) => (await cellsOf(tab)).map(([name]) => name)
const inspected = (tab) => tab.getByRole('complementary').getAttribute('aria-label')

test('a failure leads to its step, the keys replay, and Copy gives the request that the model got', async ({
  stack,
  cartRun,
  home,
  openPage,
}) => {
  const dsh = await openPage(stack.host.pageUrl)
  await dsh.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  const tab = await dsh.openDebugTab(cartRun)
  await tab.getByRole('tab', { name: 'Performance' }).click()
  await tab.getByRole('spinbutton', { name: /^Output/ }).fill('1000')
  const { cost } = await stack.call('session_perf', { run: cartRun.sessionId, outputPrice: 1000 })
  await tab
    .getByRole('row', { name: /^Output 1000/ })
    .getByText(cost.output.toFixed(4))
    .waitFor()

  await tab.getByRole('region', { name: 'Failures' }).getByRole('button', { name: 'Step 1' }).click()
  await tab.getByRole('complementary').getByText('FS_NOT_FOUND').waitFor()
  for (const key of ']]][') await dsh.page.keyboard.press(key)
  await tab.getByRole('complementary', { name: 'Step 3' }).getByText('The server is busy.').waitFor()

  await tab.getByRole('tab', { name: 'Request' }).click()
  await tab.getByRole('button', { name: 'Copy' }).click()
  await tab.getByRole('button', { name: 'Copied' }).waitFor()
  const { wire } = await stack.call('session_step', { run: cartRun.sessionId, stepIndex: 3, wire: true })
  expect(await dsh.page.evaluate(() => navigator.clipboard.readText())).toBe(JSON.stringify(wire))

  await tab.getByRole('tab', { name: 'Waterfall' }).click()
  await tab.getByRole('treegrid').press('z')
  await expect.poll(() => names(tab)).not.toContain('Step 0')
  expect(await names(tab)).toContain('Step 3')
  await tab.getByRole('treegrid').press('0')
  await expect.poll(() => names(tab)).toContain('Step 0')

  await tab.getByRole('button', { name: 'Export' }).click()
  const saving = dsh.page.waitForEvent('download')
  await tab.getByRole('button', { name: /HTML/ }).click()
  const report = join(home.root, 'report.html')
  await (await saving).saveAs(report)
  await tab.getByText(/Saved, with \d+ values? masked/).waitFor()
  await dsh.page.goto(pathToFileURL(report).href)
  await dsh.page.getByRole('row', { name: /The sum ignores the quantity/ }).waitFor()
})

test('an open tab learns that an earlier result was pruned, and tells compaction from an accident', async ({
  stack,
  openPage,
}) => {
  const [first, second] = OUTGROWS_THE_CONTEXT
  const sessionId = await createSession(stack.host)
  await runTurn(stack.host, stack.model, sessionId, { ...first, title: 'Outgrow it live' })
  const tab = await (await openPage(stack.host.pageUrl)).openDebugTab({ sessionId })
  await expect.poll(() => names(tab)).toContain('Step 2')
  await runTurn(stack.host, stack.model, sessionId, second)
  await tab.getByRole('row', { name: /pruned.*seq 1 4000/ }).waitFor()
  await expect.poll(() => names(tab)).toContain('Compaction')

  await tab.getByRole('tab', { name: 'Context and cache' }).click()
  await tab.getByRole('slider').press('Home')
  await expect.poll(() => inspected(tab)).toBe('Step 0')
  await tab
    .getByRole('row', { name: /Compaction|pruned/ })
    .first()
    .getByRole('button', { name: /^Step/ })
    .click()
  await tab.getByRole('complementary', { name: 'Step 3' }).getByText('It does not extend the request before').waitFor()
})

test('two runs stand side by side, and an inserted step is one row', async ({ stack, openPage }) => {
  const [one, two, detour] = ['echo one', 'echo two', 'echo detour'].map((command) => ({ calls: [bash(command)] }))
  const record = (title, ...replies) =>
    recordSession(stack.host, stack.model, [
      { title, prompt: 'Count to two.', replies: [...replies, { text: 'Done.' }] },
    ])
  await record('The direct count', one, two)
  const roundabout = await record('The roundabout count', one, detour, two)

  const tab = await (await openPage(stack.host.pageUrl)).openDebugTab(roundabout)
  await tab.getByRole('tab', { name: 'Diff' }).click()
  await tab.getByRole('searchbox').fill('direct count')
  await tab.getByRole('button', { name: 'The direct count' }).click()
  await expect.poll(() => names(tab)).toEqual(['Same', 'Added', 'Same', 'Same'])
  await tab.getByRole('button', { name: 'Swap sides' }).click()
  await expect.poll(() => names(tab)).toEqual(['Same', 'Removed', 'Same', 'Same'])
  await tab.getByRole('button', { name: 'First divergence' }).click()
  await audit(tab.getByRole('tabpanel'), 'a diff')
  await tab
    .getByRole('row', { name: /echo two/ })
    .getByRole('button', { name: 'Step 1' })
    .click()
  await expect.poll(() => inspected(tab)).toBe('Step 1 · The direct count')
})
