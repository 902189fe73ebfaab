import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CacheReport, RunPerf, RunRows } from '@dsh-debugger/protocol/sessions'
import {
  callTool,
  createSession,
  DELEGATES,
  logName,
  longRecording,
  OUTGROWS_THE_CONTEXT,
  read,
  recordSession,
  recordWith,
  runTurn,
  savedLog,
  SUBAGENT_TURN,
  subagentsEnded,
  withPlugins,
  MODEL_WITH_ONE_PROMPT,
} from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import * as v from 'valibot'
import { expect } from 'vitest'
import { errorOf, json } from './support.ts'
import { answered, billed, expectWires } from './wires.ts'

test('a step has its attempts, its changes and its action', async ({ stack, cartRun }) => {
  await expectWires(stack, cartRun.file, answered(stack, cartRun.sessionId))
  expect(json(await stack.home.cli(['step', cartRun.file, '3']))).toMatchObject({
    attempts: [{ finish: 'error' }, { finish: 'tool-calls' }],
    changes: { added: 3, removed: 0, breaks: [] },
    action: { assistant: { text: 'The sum ignores the quantity.' }, tools: [{ name: 'edit', status: 'ok' }] },
    nextCursor: { stepIndex: 4 },
  })
  expect(errorOf(await stack.home.cli(['step', cartRun.file, '8'])).message).toContain('its steps are 0 to 7')
  expect(json(await stack.home.cli(['cache', cartRun.file])).breaks).toEqual([])
})

test('pruning and compaction keep the wire exact, are billed once, and are no accident', async ({ stack, mcp }) => {
  const { host, model } = stack
  const { sessionId } = await recordSession(host, model, OUTGROWS_THE_CONTEXT)
  await host.client.command(sessionId, '/compact')
  await runTurn(host, model, sessionId, { prompt: 'Sum it up.', replies: [{ text: 'All is well.' }] })
  const file = await savedLog(host, sessionId)
  await expectWires(stack, file, answered(stack, sessionId))

  const requests = model.requests.filter((sent) => sent.sessionId === sessionId && sent.purpose !== 'title')
  const perf = v.parse(RunPerf, await callTool(mcp, 'session_perf', { run: sessionId }))
  expect(perf.turns.compactions).toBe(requests.filter(({ purpose }) => purpose === 'compaction').length)
  expect(perf.turns.compactions).toBeGreaterThan(0)
  expect(perf).toMatchObject({
    tools: { bash: { calls: 1 } },
    tokens: { totalInput: billed(requests, 'prompt_tokens'), totalOutput: billed(requests, 'completion_tokens') },
  })
  const { rows } = v.parse(RunRows, json(await stack.home.cli(['show', file, '--tool-name', 'bash'])))
  expect(rows).toMatchObject([{ result: { pruned: true } }])

  const cache = v.parse(CacheReport, json(await stack.home.cli(['cache', file])))
  expect(cache.accidents).toBe(0)
  expect(cache.breaks.map(({ stepIndex, expected }) => [stepIndex, expected])).toEqual([
    [3, true],
    [4, true],
  ])
  expect(cache.breaks[1]).toMatchObject({ part: 'messages', cause: 'compaction', owner: 'compact' })
})

test('on a model that takes no updates, a changed prompt or tool breaks the cache', async ({ startStack }) => {
  const patches = [MODEL_WITH_ONE_PROMPT]
  const stack = await startStack({ patches })
  const replies = [{ calls: [read('README.md')] }, { calls: [read('check.mjs')] }, { text: 'Read both.' }]
  const { sessionId, file } = await recordWith(stack, 'step-counter', [{ prompt: 'Read two files.', replies }])

  const [first, second] = stack.model.stepsOf(sessionId)
  const { breaks } = v.parse(CacheReport, json(await stack.home.cli(['cache', file])))
  expect(breaks).toMatchObject([
    { stepIndex: 1, part: 'system', cause: 'prompt-changed', expected: false, owner: 'step-counter' },
    { stepIndex: 2 },
  ])
  expect(breaks[0]).toMatchObject({
    before: 'Steps taken so far: 0',
    after: 'Steps taken so far: 1',
    tokensRebilled: first!.usage!.prompt_tokens - second!.usage!.prompt_cache_hit_tokens,
  })

  const say = (prompt: string) => runTurn(stack.host, stack.model, sessionId, { prompt, replies: [{ text: 'Yes.' }] })
  await say('Without the counter.')
  await withPlugins(stack, ['ticket-tool'], () => say('With a tool more.'))
  await expectWires(stack, sessionId, answered(stack, sessionId))
  expect((await stack.call('session_cache', { run: sessionId })).breaks.at(-1)).toMatchObject({
    stepIndex: 4,
    cause: 'tools-changed',
    owner: 'ticket-tool',
  })
})

test('a subagent nests under its call, live, saved and in the export ZIP', async ({ stack, home }) => {
  const { host, model } = stack
  model.script(SUBAGENT_TURN.prompt, SUBAGENT_TURN.replies)
  const { sessionId, file } = await recordSession(host, model, DELEGATES)
  await subagentsEnded(stack.host, sessionId)
  const zip = join(home.workspace, 'export.zip')
  const response = await host.fetch(`/api/session.export?sessionId=${sessionId}&includeDescendants=true`)
  writeFileSync(zip, Buffer.from(await response.arrayBuffer()))

  const live = v.parse(RunRows, await stack.call('session_show', { run: sessionId }))
  const calls = live.rows.filter((row) => row.kind === 'tool')
  expect(calls).toMatchObject([{ name: 'read' }, { name: 'subagent', subagents: [{ stepCount: 2 }] }])
  expect(calls[1]!.subagents![0]!.rows!.map(({ kind }) => kind)).toEqual(['turn', 'step', 'tool', 'step'])
  for (const run of [file, zip]) expect(json(await home.cli(['show', run])).rows).toEqual(live.rows)

  expect(json(await home.cli(['perf', zip]))).toMatchObject({
    tokens: { totalInput: billed(model.stepsOf(sessionId), 'prompt_tokens') },
    subagents: { count: 1, totalInput: billed(model.stepsOf(calls[1]!.subagents![0]!.sessionId), 'prompt_tokens') },
  })
})

test("a program's own calls are counted once and are not in the request", async ({ stack }) => {
  const sessionId = await createSession(stack.host, 'ptc')
  const code = "await tools.read({ file_path: 'README.md' }); return 'read it'"
  const replies = [{ calls: [{ name: 'run_code', args: { code, description: 'Read' } }] }, { text: 'Done.' }]
  await runTurn(stack.host, stack.model, sessionId, { prompt: 'Read it in code.', replies })
  await expectWires(stack, sessionId, answered(stack, sessionId))
  const [outer, inner] = (await stack.call('session_show', { run: sessionId })).rows.filter(
    ({ kind }) => kind === 'tool',
  )
  expect(inner).toMatchObject({ name: 'read', status: 'ok', parentCallId: outer.callId })
  expect((await stack.call('session_perf', { run: sessionId })).timing.toolMs).toBe(outer.durationMs)
})

test('the long recording that benchmarks use is a log that DSH itself opens', async ({ stack }) => {
  const folder = join(stack.home.dir, 'sessions/--demo-workspace--/long')
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, logName(4)), longRecording(24, { id: 'long', format: 4, extraStepAt: 10 }))
  const { events } = await stack.host.client.history('long')
  expect(events.findLast(({ type }) => type === 'turn/end').data.turn).toBe(6)
  expect(await stack.call('session_show', { run: 'long' })).toMatchObject({ stepCount: 25, warnings: [] })
})
