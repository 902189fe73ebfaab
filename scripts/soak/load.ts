import { setTimeout as sleep } from 'node:timers/promises'
import { callTool, connectMcp, read, waitFor, type Stack } from '@dsh-debugger/testkit'
import { progressOf } from '../vitals.ts'

/** A slow machine still logs an event now and then. */
const STALL_MS = 60_000

/** Asking DSH for each session's history would be most of the host's work, so one cheap counter is polled. */
async function untilEnded(stack: Stack, turns: number): Promise<void> {
  let moved = { ...(await progressOf(stack)), at: Date.now() }
  for (;;) {
    const now = await progressOf(stack)
    const left = turns - now.completed - now.failed
    if (left <= 0) return
    if (now.events > moved.events) moved = { ...now, at: Date.now() }
    if (Date.now() - moved.at > STALL_MS) {
      const cpuMs = Math.round(now.cpuMs - moved.cpuMs)
      throw new Error(`${left} turns are stalled: no event for ${STALL_MS} ms, in which the host ran for ${cpuMs} ms.`)
    }
    await sleep(100)
  }
}

/** Each agent takes one turn, which goes on until `work` is done. */
export async function takeTurns(stack: Stack, sessions: string[], text: string, work?: Promise<void>): Promise<void> {
  const step = { calls: [read('README.md')], firstTokenMs: 300 }
  stack.model.script(text, [step, step, step, { text: 'Done.', after: work }])
  const { completed, failed } = await progressOf(stack)
  for (const sessionId of sessions) await stack.host.client.prompt(sessionId, text)
  await work
  await untilEnded(stack, completed + failed + sessions.length)
  stack.model.requests.length = 0
}

export async function reload(stack: Stack, config: { maxDispatches: number }): Promise<void> {
  const targetOf = (): Promise<string | undefined> =>
    stack.call('cordis_list_debug_targets').then(JSON.stringify, () => undefined)
  const before = await waitFor('the bundle', targetOf)
  config.maxDispatches++
  await stack.patch()
  await waitFor('the reload', async () => ![before, undefined].includes(await targetOf()))
}

/** Leaves its debug session and its lease for the reload to clear. */
export async function useEverything({ endpoint, token }: Stack, run: string): Promise<void> {
  const mcp = await connectMcp(endpoint, token)
  try {
    const { targets } = await callTool<{ targets: { targetId: string }[] }>(mcp, 'cordis_list_debug_targets', {})
    const attach = { targetId: targets[0]?.targetId }
    const { debugSessionId } = await callTool<{ debugSessionId: string }>(mcp, 'cordis_attach_debug_session', attach)
    await callTool(mcp, 'cordis_start_waterfall_experiment', { ttlMs: 500, debugSessionId })
    await callTool(mcp, 'cordis_wait_for_runtime_change', { debugSessionId, timeoutMs: 500 })
    await callTool(mcp, 'cordis_findings', {})
    await callTool(mcp, 'session_perf', { run })
  } finally {
    await mcp.close()
  }
}
