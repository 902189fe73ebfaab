import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { locateLog } from './locate.ts'

test('a file, a folder and an id all find the newest generation', async ({ home }) => {
  home.writeWorkspace({
    'p/a~0020b/session.jsonl': '',
    'p/a~0020b/session.v2.jsonl': '',
    'p/a~0020b/session.v10.jsonl.zstd': '',
  })
  const newest = join(home.workspace, 'p/a~0020b/session.v10.jsonl.zstd')
  for (const run of [newest, join(newest, '..'), 'a b']) {
    expect(await locateLog(run, { sessionsRoot: home.workspace })).toBe(newest)
  }
})

test('confined, no path, link or id leads out of the root', async ({ home }) => {
  home.writeWorkspace({ 'outside/session.jsonl': '', 'root/p/own/session.jsonl': '' })
  const [sessionsRoot, outside] = [join(home.workspace, 'root'), join(home.workspace, 'outside')]
  symlinkSync(outside, join(sessionsRoot, 'p/linked'))
  mkdirSync(join(sessionsRoot, 'p/hollow'))
  symlinkSync(join(outside, 'session.jsonl'), join(sessionsRoot, 'p/hollow/session.jsonl'))

  expect(await locateLog('own', { sessionsRoot, confined: true })).toContain('own')
  for (const run of [outside, '../outside', 'linked', 'hollow', 'p/hollow']) {
    await expect(locateLog(run, { sessionsRoot, confined: true })).rejects.toMatchObject({ code: 'run-not-found' })
  }
})

test('the start of a random id finds its session, unless several fit', async ({ home }) => {
  const [first, second, child] = ['session-abcd1111', 'session-abcd2222', '12345678'].map(
    (start) => `${start}-0000-4000-8000-000000000000`,
  )
  home.writeWorkspace(
    Object.fromEntries(
      [`p/${first}`, `q/${second}`, `q/${child}`, 'q/1234', 'q/beef-10'].map((folder) => [
        `${folder}/session.jsonl`,
        '',
      ]),
    ),
  )
  const sessionsRoot = home.workspace
  const find = (run) => locateLog(run, { sessionsRoot })
  for (const run of ['abcd1', 'session-abcd1', first.slice(0, -1)]) expect(await find(run)).toContain(first)
  expect(await find('12345')).toContain(child)
  expect(await find('1234')).toBe(join(sessionsRoot, 'q/1234/session.jsonl'))
  await expect(find('abcd')).rejects.toThrow(`abcd fits 2 sessions: ${first}, ${second}.`)
  for (const run of ['123', 'session-', 'beef-1', 'abcd3'])
    await expect(find(run)).rejects.toMatchObject({ code: 'run-not-found' })
  const hidden = { sessionsRoot, confined: true, hiddenRoot: sessionsRoot }
  await expect(locateLog('abcd', hidden)).rejects.toMatchObject({ code: 'run-not-found' })
})
