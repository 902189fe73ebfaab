import { ExperimentStatus } from '@dsh-debugger/protocol/profiler'
import { callTool } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import * as v from 'valibot'
import { expect, onTestFinished } from 'vitest'

const START = 'cordis_start_waterfall_experiment'
const STOP = 'cordis_stop_waterfall_experiment'
const STATUS = 'cordis_waterfall_experiment_status'
const OFF = { instrumentation: 'disabled', owner: { kind: 'none' } }

const stopAfterTest = (stack) => onTestFinished(async () => void (await stack.call('cordis_profiler_disable')))

test('a lease expires, and its id then stops nobody', async ({ stack, mcp }) => {
  stopAfterTest(stack)
  const { lease: expired } = await callTool(mcp, START, { ttlMs: 100 })
  await expect.poll(() => callTool(mcp, STATUS)).toMatchObject(OFF)
  expect(await callTool(mcp, STOP, { leaseId: expired.leaseId })).toMatchObject({ outcome: 'not-active' })

  const { lease } = await callTool(mcp, START)
  expect(await callTool(mcp, STOP, { leaseId: expired.leaseId })).toMatchObject({
    outcome: 'lease-mismatch',
    status: { instrumentation: 'enabled', owner: { kind: 'agent', ...lease, source: 'mcp' } },
  })
  await expect(callTool(mcp, START, { ttlMs: 60_001 })).rejects.toThrow('ttlMs')
})

test('there is one owner at a time, and only a person can stop any owner', async ({ stack, mcp }) => {
  stopAfterTest(stack)
  const { lease } = await callTool(mcp, START)
  expect(await callTool(mcp, START)).toMatchObject({ outcome: 'busy', lease: null })
  expect(await stack.call('cordis_profiler_enable')).toMatchObject({ outcome: 'busy' })
  await expect(callTool(mcp, 'cordis_profiler_disable')).rejects.toThrow('Only a person')
  expect(await stack.call('cordis_profiler_disable')).toMatchObject({ outcome: 'stopped', status: OFF })

  expect(await stack.call('cordis_profiler_enable')).toMatchObject({ outcome: 'started', lease: null })
  expect(await callTool(mcp, START)).toMatchObject({ outcome: 'busy' })
  expect(await callTool(mcp, STOP, { leaseId: lease.leaseId })).toMatchObject({ outcome: 'lease-mismatch' })
  expect(v.parse(ExperimentStatus, await callTool(mcp, STATUS)).owner).toEqual({ kind: 'human' })
})

test('detaching a debug session releases its lease', async ({ stack, mcp }) => {
  stopAfterTest(stack)
  const [{ targetId }] = (await callTool(mcp, 'cordis_list_debug_targets')).targets
  const { debugSessionId } = await callTool(mcp, 'cordis_attach_debug_session', { targetId })
  const { eventCursor } = await callTool(mcp, 'cordis_debug_snapshot', { debugSessionId })
  expect(await callTool(mcp, START, { ttlMs: 60_000, debugSessionId })).toMatchObject({ outcome: 'started' })
  const wait = { debugSessionId, afterSequence: eventCursor, type: 'profiler-status-changed' }
  expect((await callTool(mcp, 'cordis_wait_for_runtime_change', wait)).observation.instrumentation).toBe('enabled')

  await callTool(mcp, 'cordis_detach_debug_session', { debugSessionId })
  expect(await callTool(mcp, STATUS)).toMatchObject(OFF)
  await expect(callTool(mcp, START, { debugSessionId })).rejects.toThrow(/session/i)
  expect(await callTool(mcp, STATUS)).toMatchObject(OFF)
})
