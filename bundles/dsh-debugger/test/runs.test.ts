import { copyFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { RunRows } from '@dsh-debugger/protocol/sessions'
import { callTool, logName, recording } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import * as v from 'valibot'
import { expect } from 'vitest'
import { json } from './support.ts'

test('the live session, its file, its folder and its id give the same rows', async ({ stack, cartRun, mcp }) => {
  const live = v.parse(RunRows, await callTool(mcp, 'session_show', { run: cartRun.sessionId }))
  expect(live).toMatchObject({ stepCount: 8, turnCount: 2, page: { total: 17, truncated: false } })
  for (const run of [cartRun.file, dirname(cartRun.file), cartRun.sessionId]) {
    expect(json(await stack.home.cli(['show', run]))).toEqual(live)
  }
  expect(json(await stack.home.cli(['show', cartRun.file, '--offset', '2', '--limit', '3'])).rows).toEqual(
    live.rows.slice(2, 5),
  )
})

test('a host reads a saved session that it has not loaded, and nothing outside its own', async ({ startStack }) => {
  const stack = await startStack()
  const saved = json(await stack.home.cli(['perf', recording('fix-the-cart', 4)]))
  const folder = join(stack.home.dir, 'sessions/--demo-workspace--', saved.sessionId)
  mkdirSync(folder, { recursive: true })
  copyFileSync(recording('fix-the-cart', 4), join(folder, logName(4)))

  expect(await stack.call('session_perf', { run: saved.sessionId })).toEqual(saved)
  await expect(stack.call('session_perf', { run: recording('fix-the-cart') })).rejects.toThrow('reads only under')
})
