import { copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { SessionList } from '@dsh-debugger/protocol/sessions'
import { callTool, recording } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import * as v from 'valibot'
import { expect } from 'vitest'
import { startBin } from './bins.ts'
import { json } from './support.ts'

test('a host finds a run that it has just recorded', async ({ cartRun, mcp }) => {
  const query = `${cartRun.sessionId} FS_NOT_FOUND`
  const { sessions } = v.parse(SessionList, await callTool(mcp, 'session_list', { query }))
  expect(sessions[0]).toMatchObject({ path: cartRun.file, title: 'Fix the cart total', stepCount: 8 })
})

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
