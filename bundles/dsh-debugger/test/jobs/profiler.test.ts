import { StartResult, Totals, TraceSearch } from '@dsh-debugger/protocol/profiler'
import { callTool, createSession, runTurn } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import * as v from 'valibot'
import { expect, onTestFinished } from 'vitest'
import { json } from '../support.ts'

const START = 'cordis_start_waterfall_experiment'
const STOP = 'cordis_stop_waterfall_experiment'
const OFF = { instrumentation: 'disabled', owner: { kind: 'none' } }

test("a lease's traces are found by its id, and 1,000 deltas do not flush them", async ({ stack, mcp }) => {
  onTestFinished(async () => void (await stack.call('cordis_profiler_disable')))
  const sessionId = await createSession(stack.host)
  const { lease } = v.parse(StartResult, await callTool(mcp, START, { ttlMs: 60_000 }))
  const { leaseId } = lease!
  await runTurn(stack.host, stack.model, sessionId, {
    prompt: 'Talk at length',
    replies: [{ text: 'word '.repeat(1000) }],
  })
  expect(await callTool(mcp, STOP, { leaseId })).toMatchObject({ outcome: 'stopped', status: OFF })

  const query = { experimentId: leaseId, event: 'agent/pre-step' }
  const { traces } = v.parse(TraceSearch, await callTool(mcp, 'cordis_profiler_traces', query))
  expect(traces).toMatchObject([
    { ...query, mode: 'waterfall', outcome: 'fulfilled', builtin: { outcome: 'fulfilled' } },
  ])
  expect(traces[0].listeners.filter(({ origin }) => origin.row === 'step-logger')).toMatchObject([
    { nextCalls: [{ outcome: 'fulfilled' }] },
    { nextCalls: [{ outcome: 'fulfilled' }] },
  ])
  expect((await callTool(mcp, 'cordis_profiler_traces', { experimentId: 'another' })).traces).toEqual([])
  expect(json(await stack.home.cli(['traces', '--event', query.event, '--experiment-id', leaseId])).traces).toEqual(
    traces,
  )

  const totals = v.parse(Totals, json(await stack.home.cli(['totals', '--limit', '2000'])))
  expect(totals).toMatchObject({ experimentId: leaseId, truncated: false })
  expect(
    totals.listeners.some(
      ({ event, calls }) => ['session/event', 'agent/assistant-stream'].includes(event) && calls > 1000,
    ),
  ).toBe(true)
  expect(totals.listeners.filter(({ event }) => event.startsWith('internal/'))).toEqual([])
})
