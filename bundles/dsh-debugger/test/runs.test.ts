import { copyFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { RunPerf, RunRows } from '@dsh-debugger/protocol/sessions'
import { callTool, recording } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import * as v from 'valibot'
import { expect } from 'vitest'
import { json } from './support.ts'

test('perf counts a run that the host has just recorded, as the model billed it', async ({ stack, cartRun, home }) => {
  const perf = v.parse(RunPerf, json(await home.cli(['perf', cartRun.file])))
  const requests = stack.model.stepsOf(cartRun.sessionId)
  const billed = (field: string) => requests.reduce((sum, { usage }) => sum + (usage?.[field] ?? 0), 0)

  expect(requests).toHaveLength(9)
  expect(perf).toMatchObject({
    warnings: [],
    turns: { count: 2, steps: 8, retries: 1 },
    tools: {
      bash: { calls: 3, ok: 3, failed: 0, nonZeroExits: 1 },
      read: { calls: 3, ok: 2, failed: 1 },
      edit: { calls: 1, ok: 1 },
    },
    tokens: {
      totalInput: billed('prompt_tokens'),
      cacheRead: billed('prompt_cache_hit_tokens'),
      totalOutput: billed('completion_tokens'),
    },
    failures: [{ category: { kind: 'tool', code: 'FS_NOT_FOUND' }, count: 1 }],
  })
  expect(perf.tokens.cacheRead).toBeGreaterThan(0)

  const { projections } = await stack.host.client.history(cartRun.sessionId)
  expect(projections.sessionStats).toMatchObject(perf.timing)
})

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
  const saved = json(await stack.home.cli(['perf', recording('fix-the-cart')]))
  const folder = join(stack.home.dir, 'sessions/--demo-workspace--', saved.sessionId)
  mkdirSync(folder, { recursive: true })
  copyFileSync(recording('fix-the-cart'), join(folder, 'session.jsonl.zstd'))

  expect(await stack.call('session_perf', { run: saved.sessionId })).toEqual(saved)
  await expect(stack.call('session_perf', { run: recording('fix-the-cart') })).rejects.toThrow('reads only under')
})
