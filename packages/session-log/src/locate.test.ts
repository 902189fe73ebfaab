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
