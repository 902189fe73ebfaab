import { Checkpoint, Comparison, DispatchSearch, Snapshot, WaitResult } from '@dsh-debugger/protocol/runtime'
import { callTool, pluginRow, recordSession, waitFor } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import * as v from 'valibot'
import { expect } from 'vitest'
import { census, json } from './support.ts'

async function attach(mcp) {
  const { targets } = await callTool(mcp, 'cordis_list_debug_targets')
  const { debugSessionId } = await callTool(mcp, 'cordis_attach_debug_session', { targetId: targets[0].targetId })
  return { debugSessionId }
}

test('a snapshot pages through every fiber, and a wait finds the next turn', async ({ stack, mcp }) => {
  const session = await attach(mcp)
  const uids = []
  let cursor: string | undefined
  do {
    const request = { ...session, sections: ['fibers'], catalogs: { fibers: { limit: 60, cursor } } }
    const { fibers, events } = v.parse(Snapshot, await callTool(mcp, 'cordis_debug_snapshot', request))
    expect(events).toBeNull()
    uids.push(...fibers.items.map(({ uid }) => uid))
    cursor = fibers.window.nextCursor ?? undefined
  } while (cursor)
  expect(uids).toEqual((await census(stack.host)).fibers.map(({ uid }) => uid).sort((a, b) => a - b))

  const wait = async (input) =>
    v.parse(WaitResult, await callTool(mcp, 'cordis_wait_for_runtime_change', { ...session, ...input }))
  expect(await wait({ event: 'agent/pre-step', timeoutMs: 50 })).toMatchObject({ outcome: 'timeout' })
  const waiting = wait({ event: 'agent/pre-step' })
  await recordSession(stack.host, stack.model, [{ prompt: 'Wake the wait.', replies: [{ text: 'Awake.' }] }])
  expect(await waiting).toMatchObject({ outcome: 'found', observation: { mode: 'waterfall' } })

  expect(await callTool(mcp, 'cordis_detach_debug_session', session)).toMatchObject({ status: 'detached' })
  await expect(wait({})).rejects.toThrow('is detached')
})

test('a reply of 1,000 deltas does not flush the timeline, and its log lines are kept', async ({ stack }) => {
  await recordSession(stack.host, stack.model, [{ prompt: 'Ramble.', replies: [{ text: 'word '.repeat(1000) }] }])
  const { records } = v.parse(DispatchSearch, await stack.call('cordis_timeline'))
  const stream = records.findIndex(({ count }) => count >= 1000)
  expect(records[stream]).toMatchObject({ event: 'agent/assistant-stream' })
  expect(records.slice(stream).map(({ event }) => event)).toContain('agent/pre-step')
  expect(json(await stack.home.cli(['logs', 'step-logger', '--limit', '1'])).entries).toMatchObject([
    { level: 'info', row: 'step-logger', text: 'turn 1, step 1' },
  ])
})

test('services name their providers and who waits', async ({ stack }) => {
  expect(json(await stack.home.cli(['services', 'systemProm'])).services).toMatchObject([
    { name: 'systemPrompt', providers: [{ state: 'active' }] },
    { name: 'systemPromt', providers: [], consumers: [{ label: 'weather-prompt', waiting: true }] },
  ])
})

test('over MCP, at 2,000 fibers, a duplicate goes from 2 to 1 and nothing else changes', async ({ stack, mcp }) => {
  const crowd = async (twins: number) => {
    await stack.patch({ insert: [pluginRow('crowd', { size: 2000, twins })] })
    await waitFor('the crowd', async () => {
      const { listeners } = await census(stack.host)
      const count = (owner: string) => listeners.filter((listener) => listener.endsWith(` ${owner}`)).length
      return count('twin') === twins && count('member') === 2000
    })
  }
  await crowd(2)
  const baseline = v.parse(Checkpoint, await callTool(mcp, 'cordis_capture_checkpoint'))
  expect(baseline.fibers.length).toBeGreaterThan(2000)
  await crowd(1)

  const comparison = v.parse(Comparison, await callTool(mcp, 'cordis_compare_current', { baseline }))
  const twoToOne = { beforeCount: 2, afterCount: 1, delta: -1 }
  expect(comparison.listenerGroups).toMatchObject([{ descriptor: { ownerName: 'twin' }, ...twoToOne }])
  // The parent's list of effects is one shorter too.
  expect(comparison.fiberGroups.filter(({ descriptor }) => descriptor.name !== 'crowd')).toMatchObject([
    { descriptor: { name: 'twin' }, ...twoToOne },
  ])
  await stack.patch()
  await waitFor('the crowd to go', async () => (await census(stack.host)).fibers.length < 2000)
})
