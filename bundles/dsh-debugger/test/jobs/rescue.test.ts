import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import {
  FIX_THE_CART,
  Home,
  recordSession,
  RELEASE,
  runTurn,
  SAMPLE_PROJECT,
  savedLog,
  ScriptedModel,
  WebHost,
} from '@dsh-debugger/testkit'
import { afterAll, expect, test } from 'vitest'
import {
  BLOCKERS,
  framesOf,
  insertAfter,
  place,
  recorded,
  rowsOf,
} from '../../../../packages/session-repair/test/damage.ts'
import { errorOf, json } from '../support.ts'

const home = new Home()
const model = await ScriptedModel.start()
let host
afterAll(async () => {
  await host?.stop()
  await model.close()
  home.remove()
})

const found = async (...args) => {
  const { code, stdout } = await home.cli(['check', ...args])
  return { code, ...JSON.parse(stdout) }
}

async function expectToGoOn(id) {
  await runTurn(host, model, id, { prompt: `Carry on with ${id}.`, replies: [{ text: 'Done.' }] })
  const { status, raw } = model.requests.findLast(({ sessionId, purpose }) => sessionId === id && purpose === 'step')
  expect(status).toBe(200)
  expect(raw).toMatch(/The cart total is wrong.*Fixed: the total.*Only a README/)
}

test('a session of its own, and an old one, are judged by this release and mended, and undo never writes under it', async () => {
  home.writeWorkspace(SAMPLE_PROJECT)
  host = await WebHost.boot(home, model.url)
  const { sessionId, file } = await recordSession(host, model, FIX_THE_CART)
  await host.stop()
  expect(await found('--upgrade')).toMatchObject({
    code: 0,
    checked: 1,
    problems: [],
    judgedBy: { release: RELEASE.version, found: true },
  })

  const rows = rowsOf(readFileSync(file))
  insertAfter(
    rows,
    rows.find(({ type }) => type === 'step/end'),
    { type: 'notes/saved', data: {} },
  )
  const damaged = Buffer.concat(framesOf(rows))
  writeFileSync(file, damaged)
  expect(await found(sessionId)).toMatchObject({ code: 2, problems: [{ kind: 'unknown-event', blocks: 'opening' }] })

  const old = recorded('fix-the-cart', { id: 'old', cwd: home.workspace })
  BLOCKERS['a recall with a summary'](old)
  const oldFile = place(home.dir, old[0], Buffer.concat(framesOf(old)))
  const problems = [
    RELEASE.format ? { blocks: 'opening' } : { blocks: 'upgrade', refusedBy: ['0.1.5-rc.1', '0.2.1-rc.2'] },
  ]
  expect(await found('old')).toMatchObject({ code: RELEASE.format ? 2 : 0, problems })
  expect(await found('old', '--upgrade')).toMatchObject({ code: 2, problems })

  // DSH's cached counts are where a repair looks for them, and stay, since this one moves no event.
  const checkpoint = join(home.dir, 'storages/session_projcache/sessions', `${sessionId}.json`)
  for (const id of [sessionId, 'old']) expect(json(await home.cli(['repair', id, '--write'])).outcome).toBe('repaired')
  expect(existsSync(checkpoint)).toBe(RELEASE.format > 0)
  expect(existsSync(join(dirname(oldFile), 'session.lock'))).toBe(false)
  expect(await found('--upgrade')).toMatchObject({ code: 0, checked: 2, problems: [] })

  host = await WebHost.boot(home, model.url)
  await expectToGoOn('old')
  await host.client.history(sessionId)
  await host.client.rename(sessionId, 'A name of my own')
  await savedLog(host, sessionId)
  const renamed = readFileSync(file)
  const undo = (id, ...flags) => home.cli(['repair', id, '--undo', ...flags])
  expect(errorOf(await undo(sessionId, '--drop-newer')).code).toBe(
    RELEASE.format ? 'session-in-use' : 'dsh-may-be-running',
  )
  // The lock is proof, which no flag overrides. A release that takes none is told by its process.
  const forced = RELEASE.format ? ['--force', '--drop-newer'] : []
  expect(errorOf(await undo(sessionId, ...forced)).message).toContain(
    RELEASE.format ? 'session.lock' : `process ${host.pid}`,
  )
  await expectToGoOn(sessionId)
  await host.stop()
  expect((await found(sessionId)).problems).toEqual([])
  host = await WebHost.boot(home, model.url)
  expect((await host.client.history(sessionId)).events.map(({ type }) => type)).toContain('session/title')
  await host.stop()
  expect(errorOf(await undo(sessionId, '--force'))).toMatchObject({
    code: 'undo-drops-newer',
    message: expect.stringMatching(/would take out \d+ messages/),
  })
  expect(readFileSync(file).subarray(0, renamed.length).equals(renamed)).toBe(true)

  expect(errorOf(await undo('old')).message).toMatch(
    RELEASE.format ? /has migrated the repaired log/ : /messages added/,
  )
  for (const id of [sessionId, 'old']) expect(json(await undo(id, '--drop-newer')).outcome).toBe('restored')
  expect(readFileSync(file).equals(damaged)).toBe(true)
  expect((await found('old')).problems).toMatchObject(problems)

  await home.cli(['repair', sessionId, '--write'])
  host = await WebHost.boot(home, model.url)
  await expectToGoOn(sessionId)
})
