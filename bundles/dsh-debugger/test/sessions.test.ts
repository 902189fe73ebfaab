import { copyFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { callTool, logName, recording } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { startBin } from './bins.ts'
import { errorOf, json } from './support.ts'

test('several processes build one index at once, and a terminal sees progress', async ({ home }) => {
  for (let at = 0; at < 60; at++) {
    const folder = join(home.dir, 'sessions/--shop--', `session-${at}`)
    mkdirSync(folder, { recursive: true })
    copyFileSync(recording('provider-refuses'), join(folder, 'session.jsonl.zstd'))
  }
  for (const finished of await Promise.all([1, 2, 3].map(() => home.cli(['sessions', 'release notes'])))) {
    expect(finished.stderr).toBe('')
    expect(json(finished)).toMatchObject({ query: 'release notes', page: { total: 60 }, warnings: [] })
  }
  const shown = await startBin(home, ['sessions', 'balance', '--rebuild'], { terminal: true }).finished
  expect(shown.stderr).toContain('/60 Indexing sessions')
  expect(shown.stdout).toMatch(/errors .*Insufficient balance/)
})

function plantOldCopy(home) {
  const log = join(home.dir, 'sessions/--shop--/imported', logName(4))
  mkdirSync(dirname(log), { recursive: true })
  copyFileSync(recording('fix-the-cart', 4), log)
  return log
}

function plantStore(home) {
  const folder = join(home.dir, 'sessions/.segments')
  mkdirSync(folder)
  writeFileSync(join(folder, 'sessions.sqlite'), '')
  return folder
}

test('where SQLite has taken over, no command takes a log file for the session', async ({ home }) => {
  const log = plantOldCopy(home)
  expect(json(await home.cli(['sessions'])).sessions).toHaveLength(1)
  plantStore(home)
  const link = join(home.root, 'link.jsonl.zstd')
  symlinkSync(log, link)
  const refused = [
    ...['imported', 'only-in-the-store', log, dirname(log), link].map((run) => ['show', run]),
    ...['perf', 'cache', 'diagnose', 'check', 'view'].map((command) => [command, 'imported']),
    ['step', 'imported', '0'],
    ['diff', 'imported', log],
    ['export', 'imported', '--format', 'markdown'],
    ['replay', 'imported', '--profile', 'headless'],
    ['check'],
    ['repair', log, '--write', '--force'],
    ['repair', 'imported', '--undo'],
  ]
  for (const args of refused) expect(errorOf(await home.cli(args)).message, args.join(' ')).toMatch(/SQLite.*stale/)
  expect(json(await home.cli(['sessions']))).toMatchObject({
    sessions: [],
    warnings: [expect.stringContaining('SQLite')],
  })
  expect(JSON.stringify(await home.cli(['diagnose', join(home.dir, 'sessions')]))).toContain('SQLite')
  expect(readFileSync(log).equals(readFileSync(recording('fix-the-cart', 4)))).toBe(true)
})

test('a host with that store still answers for a live session, and for no file', async ({ stack, cartRun, mcp }) => {
  const planted = [dirname(dirname(plantOldCopy(stack.home))), plantStore(stack.home)]
  onTestFinished(() => planted.forEach((folder) => rmSync(folder, { recursive: true })))
  await expect(callTool(mcp, 'session_show', { run: 'imported' })).rejects.toThrow('SQLite')
  expect(await callTool(mcp, 'session_show', { run: cartRun.sessionId })).toMatchObject({ stepCount: 8 })
})
