import { chmodSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { lockSession } from '@dsh-debugger/dsh-home'
import { loaderOf } from '@dsh-debugger/session-log/loading'
import { dshPath, recording, RELEASES } from '@dsh-debugger/testkit'
import { expect, onTestFinished, vi } from 'vitest'
import { BLOCKERS, framesOf, place, recorded, ROW_DAMAGE } from './damage.ts'
import { test } from './fixture.ts'
import { check, loadWithDsh, repair } from './support.ts'

const newest = { dsh: dshPath(RELEASES[0]) }

function plant(home, ...damages) {
  const rows = recorded('fix-the-cart', { id: 'cart' })
  for (const damage of damages) damage(rows, (places) => places[0])
  return place(home.dir, rows[0], Buffer.concat(framesOf(rows)))
}

test.for([
  ['0.0.1-rc.1', 0, false],
  ['0.1.2-rc.1', 0, false],
  ['0.1.3-alpha.2', 2, false],
  ['0.1.6-alpha.1', 3, false],
  ['0.1.10', 4, false],
  ['0.2.1-alpha.4', 4, false],
  ['0.2.1-rc.10', 4, true],
  ['0.2.1', 4, true],
])('%s is taken to write format %i', ([version, format, isNewer]) => {
  expect(loaderOf(version)).toMatchObject({ release: version, format, isNewer, takenFrom: expect.any(String) })
})

test('a repair for the first release leaves a log that the newest takes too, and that release still opens', async ({
  home,
}) => {
  const { 'a descriptor of version 2': descriptor, ...others } = BLOCKERS
  plant(home, ...Object.values(others), ROW_DAMAGE['unknown-event'], ROW_DAMAGE['invalid-arguments'])
  await repair(home, 'cart', { write: true })
  expect((await loadWithDsh(home, 'cart')).meta.id).toBe('cart')
  expect((await check(home, 'cart', newest)).problems).toEqual([])

  plant(home, descriptor)
  const remaining = [{ blocks: 'upgrade', repairable: false, fix: expect.stringContaining('After the upgrade') }]
  expect(await repair(home, 'cart', { write: true })).toMatchObject({ outcome: 'nothing-to-repair', remaining })
})

test('a log of a format that the release does not read is not called healthy', async ({ home }) => {
  expect((await check(home, recording('fork', 4))).problems).toMatchObject([
    { kind: 'newer-format', blocks: 'opening', repairable: false },
  ])
})

test('with no DSH, or one that was never run, the report says what it went by', async ({ home }) => {
  const path = plant(home, BLOCKERS['an origin on permission/preset'])
  const nowhere = { PATH: '', HOME: home.root, npm_config_cache: home.root }
  const report = JSON.parse((await home.cli(['check'], nowhere)).stdout)
  expect(report).toMatchObject({ judgedBy: { release: '0.2.1-rc.2', found: false }, problems: [{ blocks: 'opening' }] })
  expect(report.notes.join()).toMatch(/No DSH was found.*"standard" was not looked for/)
  await expect(check(home, path, { dsh: join(home.root, 'none') })).rejects.toThrow('There is none at')

  const dsh = join(home.root, 'later-dsh')
  writeFileSync(dsh, '#!/bin/sh\necho 0.3.0\n')
  chmodSync(dsh, 0o755)
  vi.stubEnv('XDG_CACHE_HOME', home.root)
  onTestFinished(() => void vi.unstubAllEnvs())
  expect((await check(home, path, { dsh })).notes[0]).toMatch(/not run on DSH 0.3.0.*those of 0.2.1-rc.2/)
})

test("DSH's lock is held while a repair writes, and one that cannot be tested refuses it", async ({ home }) => {
  const path = plant(home, ROW_DAMAGE['unknown-event'])
  const states = []
  async function isLive() {
    const lock = await lockSession(path, { isStored: true, home: home.dir })
    states.push(lock.state)
    await lock.release?.()
    return false
  }
  await repair(home, path, { write: true }, { isLive })
  await repair(home, path, { undo: true }, { isLive })
  expect(states).toEqual(['held', 'busy', 'held', 'busy'])

  writeFileSync(join(dirname(path), 'session.lock'), '')
  const { stderr } = await home.cli(['repair', path, '--write', '--dsh', newest.dsh], { PATH: '' })
  expect(stderr).toContain(process.platform === 'linux' ? 'Could not tell whether a DSH has cart open' : '')
})

test('a repair that moves events takes the counts that DSH has cached by seq with it', async ({ home }) => {
  const rows = recorded('fix-the-cart', { id: 'cart' }, 4)
  ROW_DAMAGE['two-writers'](rows, (places) => places[0])
  place(home.dir, rows[0], Buffer.concat(framesOf(rows)))
  const checkpoint = join(home.dir, 'storages/session_projcache/sessions/cart.json')
  mkdirSync(dirname(checkpoint), { recursive: true })
  writeFileSync(checkpoint, '{}')
  await repair(home, 'cart', { write: true, ...newest })
  expect(existsSync(checkpoint)).toBe(false)
})
