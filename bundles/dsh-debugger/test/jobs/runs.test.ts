import { CacheReport, RunDiff, RunPerf, RunRows, StepReport } from '@dsh-debugger/protocol/sessions'
import {
  DELEGATES,
  FIX_THE_CART,
  OUTGROWS_THE_CONTEXT,
  read,
  recordSession,
  RELEASE,
  runTurn,
  savedLog,
  SUBAGENT_TURN,
  subagentsEnded,
  withPlugins,
} from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import * as v from 'valibot'
import { expect } from 'vitest'
import { json } from '../support.ts'
import { answered, billed, expectWires } from '../wires.ts'

const READS = { prompt: 'Read it.', replies: [{ calls: [read('README.md')] }, { text: 'Read.' }] }

test('show, perf and diff read a fresh log whole, and count it as the model billed it', async ({
  stack,
  cartRun,
  home,
}) => {
  const requests = stack.model.stepsOf(cartRun.sessionId)
  const perf = v.parse(RunPerf, json(await home.cli(['perf', cartRun.file])))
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
      totalInput: billed(requests, 'prompt_tokens'),
      cacheRead: billed(requests, 'prompt_cache_hit_tokens'),
      totalOutput: billed(requests, 'completion_tokens'),
    },
    failures: [{ category: { kind: 'tool', code: 'FS_NOT_FOUND' }, count: 1 }],
  })
  expect(perf.tokens.cacheRead).toBeGreaterThan(0)
  const { projections } = await stack.host.client.history(cartRun.sessionId)
  expect(projections.sessionStats).toMatchObject(perf.timing)

  const shown = v.parse(RunRows, json(await home.cli(['show', cartRun.file])))
  expect(shown).toMatchObject({ stepCount: 8, turnCount: 2, warnings: [] })
  expect(await stack.call('session_show', { run: cartRun.sessionId })).toEqual(shown)

  const { file } = await withPlugins(stack, ['step-counter'], () => recordSession(stack.host, stack.model, [READS]))
  const differing = await stack.home.cli(['diff', cartRun.file, file, '--exit-code'])
  expect(differing.code).toBe(2)
  expect(v.parse(RunDiff, JSON.parse(differing.stdout))).toMatchObject({
    setup: [{ part: 'system', after: 'Steps taken so far: 0' }],
    firstDivergence: { before: FIX_THE_CART[0]!.prompt, after: READS.prompt },
  })
  expect(json(await stack.home.cli(['diff', cartRun.file, cartRun.sessionId, '--exit-code'])).stepsChanged).toEqual([])
})

test('step --wire prints what the model received, or says what it lacks', async ({ stack, cartRun, home }) => {
  const received = answered(stack, cartRun.sessionId)
  await expectWires(stack, cartRun.sessionId, received)
  const args = ['step', cartRun.file, '3', '--wire']
  expect(await stack.home.cli(args)).toMatchObject({ stdout: `${received[3].raw}\n`, stderr: '' })

  // Another home has the log alone.
  const { dsh_plugin_packages: packages, ...rest } = JSON.parse(received[3].raw)
  expect(packages !== undefined).toBe(RELEASE.format >= 3)
  expect(await home.cli(args)).toMatchObject({
    stdout: `${JSON.stringify(rest)}\n`,
    stderr: packages ? expect.stringMatching(/^Not the whole body: dsh_plugin_packages is left out.*\n$/) : '',
  })
})

test('the wire stays exact, and cache tells what the model saw, as prompt, tools and history change', async ({
  stack,
}) => {
  const { host, model } = stack
  const { sessionId: run } = await recordSession(host, model, OUTGROWS_THE_CONTEXT.slice(0, 1))
  const say = (prompt: string, id = run) => runTurn(host, model, id, { prompt, replies: [{ text: 'Yes.' }] })
  await withPlugins(stack, ['ticket-tool'], () => say('With a tool more.'))
  await say('With it gone.')
  await withPlugins(stack, ['step-counter'], async () => {
    await runTurn(host, model, run, READS)
    await runTurn(host, model, run, OUTGROWS_THE_CONTEXT[1]!)
  })
  await host.client.command(run, '/compact')
  await say('Sum it up.')
  const file = await savedLog(host, run)
  const received = answered(stack, run)
  await expectWires(stack, file, received)

  const requests = model.requests.filter((sent) => sent.sessionId === run && sent.purpose !== 'title')
  expect(v.parse(RunPerf, await stack.call('session_perf', { run: file }))).toMatchObject({
    warnings: [],
    turns: { compactions: 2 },
    tokens: { totalInput: billed(requests, 'prompt_tokens'), totalOutput: billed(requests, 'completion_tokens') },
  })

  // The model serves whole units of 64 tokens from its cache.
  const missed = [...received.keys()].filter(
    (at) => at > 0 && received[at].usage.prompt_cache_hit_tokens < received[at - 1].usage.prompt_tokens - 64,
  )
  const { breaks } = v.parse(CacheReport, json(await stack.home.cli(['cache', file])))
  expect(breaks.map(({ stepIndex }) => stepIndex)).toEqual(missed)
  const accidents = breaks
    .filter(({ expected }) => !expected)
    .map(({ stepIndex, cause, owner }) => `${stepIndex} ${cause} ${owner}`)
  const ofTools = ['3 tools-changed ticket-tool', '4 tools-changed ticket-tool']
  const ofPrompt = [5, 6, 7, 8].map((stepIndex) => `${stepIndex} prompt-changed step-counter`)
  expect(accidents).toEqual({ 0: [...ofTools, ...ofPrompt], 3: ofTools, 4: ofTools.slice(1) }[RELEASE.format])

  const { system, systemInForce, modelView } = v.parse(StepReport, json(await stack.home.cli(['step', file, '6'])))
  const seen = received[6].body.messages
  expect(system).toBe(seen[0].content)
  expect(modelView.map(({ role }) => role)).toEqual(seen.slice(1).map(({ role }) => role))
  expect(modelView.filter(({ role }) => role === 'system')).toHaveLength(RELEASE.format ? 2 : 0)
  expect(systemInForce ?? system).toContain('Steps taken so far: 1')

  const fork = await host.client.fork(run)
  await say('And in a fork.', fork)
  await expectWires(stack, fork, [...received, ...answered(stack, fork)])
})

test("a subagent's requests are as exact as its parent's", async ({ stack }) => {
  stack.model.script(SUBAGENT_TURN.prompt, SUBAGENT_TURN.replies)
  const { sessionId: run } = await recordSession(stack.host, stack.model, DELEGATES)
  await subagentsEnded(stack.host, run)
  const { rows, warnings } = await stack.call('session_show', { run })
  const [child] = rows.flatMap(({ subagents = [] }) => subagents)
  expect([warnings, child.stepCount]).toEqual([[], 2])
  for (const id of [run, child.sessionId]) await expectWires(stack, id, answered(stack, id))
})

test('two runs of one script do not differ by the time of day', async ({ stack }) => {
  const turns = [{ prompt: 'Say the same again.', replies: [{ text: 'The same.', firstTokenMs: 1100 }] }]
  const first = await recordSession(stack.host, stack.model, turns)
  const second = await recordSession(stack.host, stack.model, turns)
  expect(json(await stack.home.cli(['diff', first.file, second.file, '--exit-code'])).stepsChanged).toEqual([])
})
