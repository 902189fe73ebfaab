import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import {
  DELEGATES,
  longRecording,
  recording,
  recordSession,
  startViewer,
  SUBAGENT_TURN,
  succeeded,
} from '@dsh-debugger/testkit'
import { cellsOf } from '@dsh-debugger/testkit/browser'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { audit } from './browser-audit.ts'
import { errorOf, isListening } from './support.ts'

async function viewerOf(...args: Parameters<typeof startViewer>) {
  const viewer = await startViewer(...args)
  onTestFinished(async () => void (await viewer.stop()))
  return viewer
}

function longLog(home, steps: number) {
  const file = join(home.root, `long-${steps}.jsonl.zstd`)
  writeFileSync(file, longRecording(steps))
  return file
}

test('view lists and searches sessions, opens a dropped file, and leaves nothing behind', async ({
  stack,
  cartRun,
  home,
  openPage,
}) => {
  const temp = join(home.root, 'temp')
  mkdirSync(temp)
  const viewer = await viewerOf(stack.home, [], { TMPDIR: temp })
  const { page } = await openPage(viewer.url)
  await page.getByRole('searchbox').fill(cartRun.sessionId)
  await expect.poll(async () => (await cellsOf(page.getByRole('grid'))).length).toBe(1)
  await page.getByRole('grid').press('Home')
  await audit(page.getByRole('main'), 'saved sessions')
  await page.keyboard.press('Enter')
  await page.getByRole('row', { name: /FS_NOT_FOUND/ }).waitFor()
  expect(await page.getByRole('main').evaluate((main) => main.contains(document.activeElement))).toBe(true)

  async function drop(name: string, bytes: Buffer) {
    const dataTransfer = await page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([new Uint8Array(bytes)], name))
        return transfer
      },
      [name, [...bytes]],
    )
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer })
  }
  await drop('notes.txt', Buffer.from('Not a log.'))
  await page.getByRole('status').getByText('notes.txt').waitFor()
  await drop('../run.zstd', readFileSync(recording('provider-refuses')))
  await page.getByRole('heading', { name: 'Write the release notes' }).waitFor()

  await page.getByLabel('Theme').selectOption('Dark')
  await page.getByLabel('Language').selectOption('中文')
  await page.reload()
  const tab = page.getByRole('region', { name: '调试' })
  expect(await tab.evaluate((view) => getComputedStyle(view).backgroundColor)).toBe('rgb(21, 21, 23)')

  const copies = () => readdirSync(temp).filter((name) => name.startsWith('dsh-debugger-view'))
  expect(copies()).toHaveLength(1)
  expect(await viewer.stop()).toBe(0)
  expect(copies()).toEqual([])
  expect(await isListening(viewer.url)).toBe(false)
})

test('view answers only its own page, with the token', async ({ home }) => {
  const url = new URL((await viewerOf(home)).url)
  const authorization = `Bearer ${new URLSearchParams(url.hash.slice(1)).get('token')}`
  const status = (headers, path = '/call/session_list') =>
    new Promise((resolve, reject) => {
      const sent = request(new URL(path, url), { method: 'POST', headers, agent: false }, (response) =>
        resolve(response.resume().statusCode),
      )
      sent.on('error', reject).end('{}')
    })
  expect(await status({ authorization })).toBe(200)
  expect(await status({})).toBe(401)
  expect(await status({ authorization: 'Bearer wrong' }, '/upload')).toBe(401)
  expect(await status({ authorization, host: 'other.example' })).toBe(403)
  expect(await status({ authorization, origin: 'http://127.0.0.1:1' })).toBe(403)
  expect(await status({ authorization }, '/call/session_view')).toBe(404)
  expect(await status({ authorization, 'content-length': 2 * 1024 ** 2 })).toBe(413)
  expect(await status({ authorization, 'content-length': 257 * 1024 ** 2 }, '/upload')).toBe(413)

  expect(errorOf(await home.cli(['view', '--no-open', '--port', url.port])).message).toContain('is in use')
  expect(errorOf(await home.cli(['view', '--no-open', 'no-such-run'])).code).toBe('run-not-found')
})

test('a run of 10,000 steps is fetched in pages, drawn in part, and not fetched again', async ({ home, openPage }) => {
  const { page } = await openPage((await viewerOf(home, [longLog(home, 10_000)])).url)
  await page.getByRole('treegrid').press('End')
  await page.getByText('does not show that the task succeeded').or(page.getByText('Root cause')).first().waitFor()
  await page.getByRole('complementary', { name: 'Step 9999' }).getByText('added').waitFor()
  expect((await cellsOf(page.getByRole('treegrid'))).length).toBeLessThan(60)
  for (let poll = 0; poll < 2; poll++)
    expect((await page.waitForRequest(/call/)).postDataJSON()).toMatchObject({ limit: 1 })
})

test('an HTML export opens offline, masked, with text as text and its subagent inside', async ({
  stack,
  home,
  openPage,
}) => {
  const markup = '</script><!--<script>throw 1</script>'
  const key = `sk-${'4f'.repeat(16)}`
  stack.model.script(SUBAGENT_TURN.prompt, SUBAGENT_TURN.replies)
  const { sessionId } = await recordSession(stack.host, stack.model, [
    { ...DELEGATES[0], title: 'For a bug report', prompt: `${markup} ${key}` },
  ])
  const file = join(home.root, 'run.html')
  succeeded(await stack.home.cli(['export', sessionId, '--format', 'html', '--output', file]))
  expect(readFileSync(file, 'utf8')).not.toContain(key)

  const { page } = await openPage('about:blank')
  const requests = []
  page.on('request', (sent) => requests.push(sent.url()))
  await page.goto(pathToFileURL(file).href)
  await page.getByRole('row', { name: markup }).waitFor()
  await page.getByRole('row', { name: /That three items at 4 make 12/ }).click()
  await page.getByRole('tab', { name: 'Request' }).click()
  await page.getByRole('complementary', { name: 'Step 1 · Subagent' }).getByText(SUBAGENT_TURN.prompt).waitFor()
  await page.getByRole('region', { name: 'Diagnosis' }).getByText('does not show that the task succeeded').waitFor()
  expect(await page.getByRole('button', { name: /Export|Fork|Deep diagnosis/ }).count()).toBe(0)
  expect(await page.getByRole('tab', { name: /Replay|Time travel/ }).count()).toBe(0)
  await audit(page.getByRole('main'), 'an exported run')
  expect(requests).toEqual([pathToFileURL(file).href])
})

test('an HTML export grows in step with its run', async ({ home }) => {
  const sizes = []
  for (const steps of [200, 400, 800]) {
    const file = join(home.root, `${steps}.html`)
    succeeded(await home.cli(['export', longLog(home, steps), '--format', 'html', '--output', file]))
    sizes.push(statSync(file).size)
  }
  expect((sizes[2] - sizes[1]) / (sizes[1] - sizes[0])).toBeCloseTo(2, 1)
})
