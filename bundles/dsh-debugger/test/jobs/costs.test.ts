import { readFileSync } from 'node:fs'
import { CostsReport } from '@dsh-debugger/protocol/costs'
import { recordSession, runTurn, savedLog, Stack } from '@dsh-debugger/testkit'
import * as v from 'valibot'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { INNOCENTS, MCP_ROW, NEEDS_LEDGER, rowsFor, slowImport, SPENDERS, waiter } from '../spenders.ts'
import { flatFinding, json } from '../support.ts'

const plugins = [MCP_ROW]
const stack = new Stack({ plugins })
const calling = (...names) => names.map((name) => ({ calls: [{ name, args: {} }] }))
const costs = async (...args) => v.parse(CostsReport, json(await stack.home.cli(['costs', ...args])))
const firstBy = (report, figureOf) =>
  report.plugins
    .filter((row) => row.kind === 'plugin' && row.package !== 'dsh-debugger')
    .toSorted((a, b) => figureOf(b) - figureOf(a))[0].package
let sessionId

beforeAll(async () => {
  const slow = { early: NEEDS_LEDGER, waiter: waiter(1200), 'slow-import': slowImport(800) }
  plugins.push(...rowsFor(stack.home.root, { ...slow, ...INNOCENTS, ...SPENDERS }))
  await stack.start()
  const replies = [...calling('dump', 'ask_twice', 'small_1', 'spin', 'hoard'), { text: 'Done.' }]
  ;({ sessionId } = await recordSession(stack.host, stack.model, [{ prompt: 'Spend.', replies }]))
})
afterAll(() => stack.stop())

test('the one that is heavy in each way is first in that column, and the rows add up to the bill', async () => {
  const report = await costs(sessionId, '--evidence', '100')
  const part = (name) => (row) => row.parts[name] ?? 0
  expect({
    perRequest: firstBy(report, (row) => row.tokensPerRequest),
    tools: firstBy(report, (row) => row.tools.offered),
    messages: firstBy(report, part('messages')),
    results: firstBy(report, part('results')),
    requests: firstBy(report, part('requests')),
    changes: firstBy(report, (row) => part('repeats')(row) + part('rebilled')(row)),
  }).toEqual({
    perRequest: 'toolbox',
    tools: 'toolbox',
    messages: 'reminder',
    results: 'dumper',
    requests: 'asker',
    changes: 'clock',
  })
  const row = (name) => report.plugins.find((one) => one.package === name)
  expect(['toolbox', 'innocent-1', 'innocent-2'].map((name) => row(name).tools)).toEqual([
    { offered: 31, called: 0 },
    { offered: 1, called: 1 },
    { offered: 1, called: 0 },
  ])
  expect(row('skillful').parts.messages).toBeGreaterThan(300)
  expect(row('linter').parts.results).toBeGreaterThan(300)
  expect(row('tickets').tools).toEqual({ offered: 1, called: 0 })
  expect([row('blocker').tokens, row('(unknown)').tokens, row('toolbox').cpuMs]).toEqual([0, 0, null])

  const billed = (field) => stack.model.requests.reduce((sum, { usage }) => sum + usage[field], 0)
  const shown = (field) => report.plugins.reduce((sum, one) => sum + one[field], 0)
  expect([shown('tokens'), shown('cachedTokens'), shown('outputTokens')]).toEqual([
    billed('prompt_tokens') + billed('completion_tokens'),
    billed('prompt_cache_hit_tokens'),
    billed('completion_tokens'),
  ])
  expect(shown('cost')).toBeCloseTo(report.spend.billed.cost, 10)
  expect(report.spend.billed.cost).toBeGreaterThan(0)
})

test("a fork that DSH makes has its source's owners, and none of its bill", async () => {
  const fork = await stack.host.client.fork(sessionId)
  await runTurn(stack.host, stack.model, fork, { prompt: 'Go on.', replies: [{ text: 'Done.' }] })
  await savedLog(stack.host, fork)
  const { plugins: rows, spend } = await costs(fork)
  expect([spend.requests, rows.at(-1).tokens < spend.billed.tokens / 100]).toEqual([1, true])
})

test('cache and diagnose name the section that holds the time, with its cost', async () => {
  const { breaks, repeats } = json(await stack.home.cli(['cache', sessionId]))
  const [change] = [...repeats, ...breaks]
  expect(change).toMatchObject({ owner: 'clock', subject: 'clock' })
  expect(change.tokensBilled ?? change.tokensRebilled).toBeGreaterThan(1000)
  const { findings } = json(await stack.home.cli(['diagnose', sessionId]))
  expect(findings.find(({ plugin }) => plugin === 'clock').wasted.tokens).toBeGreaterThan(1000)
})

test('a stall is named with the profiler off', async () => {
  const stalls = async () =>
    (await stack.call('cordis_findings')).findings.filter(({ kind }) => kind === 'event-loop-stall').map(flatFinding)
  await expect
    .poll(stalls)
    .toContainEqual(expect.objectContaining({ row: 'blocker', function: 'compactIndex', line: expect.any(Number) }))
})

test('a sample and a timed boot name the heavy one in CPU, heap and start-up', async () => {
  const report = await costs('--since', '1d', '--sample', '2', '--save')
  expect(['cpuMs', 'heapBytes', 'startMs'].map((field) => firstBy(report, (row) => row[field]))).toEqual([
    'spinner',
    'hoarder',
    'waiter',
  ])
  const row = (name) => report.plugins.find((one) => one.package === name)
  expect([row('spinner').evidence.cpu[0].function, row('hoarder').evidence.heap[0].file]).toEqual([
    'crunch',
    expect.stringContaining('hoarder.mjs'),
  ])
  const started = (name) => report.startup.rows.find((one) => one.package === name)
  expect(started('waiter').applyMs).toBeGreaterThanOrEqual(1195)
  expect(started('slow-import').importMs).toBeGreaterThanOrEqual(795)
  expect(started('early')).toMatchObject({ waitedFor: { service: 'ledger', package: 'waiter' }, outcome: 'started' })
  expect(started('early').applyAt).toBeGreaterThanOrEqual(started('waiter').applyAt + 1195)
  const { cpuProfile, heapProfile } = report.sample.files
  expect(JSON.parse(readFileSync(cpuProfile, 'utf8')).samples.length).toBeGreaterThan(100)
  expect(JSON.parse(readFileSync(heapProfile, 'utf8')).head.children.length).toBeGreaterThan(0)
})
