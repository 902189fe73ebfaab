import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { releaseNamed } from '@dsh-debugger/testkit'
import { cellsOf } from '@dsh-debugger/testkit/browser'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { drawing, FOUND, HALVES, withHalf } from './browser-halves.ts'
import { doctor, expectProblems, homeWith, WEB, writeProfile } from './profiles.ts'
import { errorOf, flatFinding, json } from './support.ts'

test('with no browser, doctor names what is certain, and says what it did not check', async ({ home }) => {
  writeProfile(home, 'web', WEB, HALVES)
  const missing = join(home.root, 'no-browser')
  const { problems, notes } = await doctor(home, 'web', ['--timeout-ms', '90000'], { CHROMIUM_PATH: missing })
  expectProblems(problems, FOUND)
  expect(notes.find(({ kind }) => kind === 'page-not-examined').message).toMatch(
    /because CHROMIUM_PATH .* no file.*after-page.*Not checked: what a half throws once it has used the page/,
  )
  expect(errorOf(await home.cli(['doctor', '--browser', missing])).code).toBe('invalid-arguments')
})

test('bisect counts a page that does not load as a failure', async ({ chromium, skip }) => {
  if (!chromium) skip()
  // It boots fastest.
  const home = homeWith(releaseNamed('0.1.0-rc.8'))
  writeProfile(home, 'web', WEB, [withHalf('sick', { apply: `document.querySelector('#nothing').remove()` })])
  const report = json(await home.cli(['bisect', '--timeout-ms', '90000']))
  expect(report).toMatchObject({ outcome: 'found', culprits: ['sick'], fixed: true, boots: 2 })
  expect(report.failure).toContain('The browser half of sick 1.2.3 threw as it started: TypeError')
  expect(report.unchecked).toBeUndefined()
})

const LIVE = {
  clicker: { apply: `addEventListener('poke', () => null.size)`, isMapped: true },
  dropper: { apply: `addEventListener('poke', () => Promise.reject(new RangeError('<b>dropped</b>')))` },
  painter: { inject: ['slots'], apply: drawing('(props) => props.no.such') },
  parent: { apply: `ctx.plugin(function sickChild() { throw new Error('child') }); ctx.inject(['later'], () => {})` },
  quiet: { apply: `try { null.size } catch {}` },
}
const FATAL = {
  'in-apply': { apply: `throw new Error('no licence')` },
  'no-module': { load: `require('left-pad')` },
  typo: { inject: ['slotz'] },
}

test("what a half throws in the page is a finding, and DevTools lists the page's plugins", async ({
  home,
  startStack,
  openPage,
}) => {
  const halves = Object.entries({ ...FATAL, ...LIVE })
  const source = writeProfile(
    home,
    'source',
    [],
    halves.map(([name, half]) => withHalf(name, half)),
  )
  const folderOf = (name: string) => join(source, 'node_modules', name)
  const patches = Object.keys(FATAL).map((id) => ({ id, disabled: true }))
  const stack = await startStack({ bundles: halves.map(([name]) => folderOf(name)), patches })
  async function found() {
    const { findings } = await stack.call('cordis_findings')
    const own = findings.filter(({ kind }) => kind === 'browser-half-throws').map(flatFinding)
    return own.sort((a, b) => a.row.localeCompare(b.row))
  }
  const places = async () => (await found()).map(({ row, stage, file, line }) => `${row} ${stage} ${file}:${line}`)

  const dsh = await openPage(stack.host.pageUrl)
  const panel = await dsh.openView('plugins')
  await dsh.page.evaluate(() => [1, 2, 3].forEach(() => dispatchEvent(new Event('poke'))))
  const whileUp = [
    'clicker uncaught src/client.ts:106',
    'dropper rejection client.js:6',
    'painter render client.js:6',
    'parent child client.js:6',
  ]
  await expect.poll(places).toEqual(whileUp)
  const [clicker] = await found()
  expect(clicker).toMatchObject({ package: 'clicker', version: '1.2.3', count: 1, errorName: 'TypeError' })
  expect(clicker.stack[0]).toContain('clicker/src/client.ts:106')
  // The page's own console still gets each one.
  expect(dsh.errors.splice(0).filter((error) => error.includes('dropped'))).toHaveLength(3)

  await panel.getByRole('searchbox').fill('parent')
  await expect
    .poll(async () => (await cellsOf(panel)).map((cells) => cells.slice(0, 3).join('|')).slice(-4))
    .toEqual([
      'parent|Active|Host',
      'parent|Active|Page',
      'sickChild|Failed|Page',
      'inject(later)|Pendingneeds later|Page',
    ])
  await panel.getByRole('row', { name: /sickChild/ }).click()
  await panel.getByRole('complementary').getByText('Error: child').waitFor()

  const fault = { stage: 'uncaught', frames: [] }
  expect(await stack.call('browser_note_fault', { ...fault, half: '../nothing' })).toEqual({ noted: false })
  await expect(stack.call('browser_note_fault', { ...fault, half: 'x'.repeat(300) })).rejects.toThrow(/half/)

  await dsh.page.goto('about:blank')
  patches.length = 0
  await stack.patch()
  await stack.boot()
  expect(await places()).toEqual(whileUp)
  await dsh.page.goto(stack.host.pageUrl)
  await dsh.page.getByText('Failed to load plugins').waitFor()
  const fatal = ['in-apply apply client.js:6', 'no-module load client.js:3', 'typo waiting client.js:4']
  await expect.poll(places, { timeout: 20_000 }).toEqual([...whileUp, ...fatal].sort())
  expect((await found()).at(-1).fix).toContain('Did you mean "slots"?')

  await dsh.page.goto('about:blank')
  dsh.errors.length = 0
  appendFileSync(join(folderOf('typo'), 'client.js'), '\n')
  expect(await places()).not.toContain(fatal[2])

  const flood = Array.from({ length: 121 }, () => stack.call('browser_note_fault', fault))
  await expect(Promise.all(flood)).rejects.toThrow(/At most 120/)
  await Promise.allSettled(flood)
})
