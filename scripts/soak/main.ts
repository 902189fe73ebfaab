/**
 * `pnpm run soak`: agents run while clients poll, wait and profile, and the bundle is reloaded again and again. DSH keeps
 * every session in memory, so the heap is compared with that of a host that ran the same turns undisturbed.
 */
import { setTimeout as sleep } from 'node:timers/promises'
import { callTool, connectMcp, createSession, pluginRow, read, runTurn, Stack, waitFor } from '@dsh-debugger/testkit'

const AGENTS = 20
const CLIENTS = 8
const RELOADS = 50
const RELOADS_PER_TURN = 5
const MOST_HEAP = 1.1

interface Vitals {
  heap: number
  handles: number
  listeners: number
}

const vitalsOf = async ({ host }: Stack): Promise<Vitals> =>
  JSON.parse(await (await fetch(`${host.url}/vitals`)).text())

async function takeTurns(stack: Stack, sessions: string[], round: number): Promise<void> {
  const step = { calls: [read('README.md')], firstTokenMs: 300 }
  const turn = (id: string): Promise<void> =>
    runTurn(stack.host, stack.model, id, { prompt: `${round} ${id}`, replies: [step, step, { text: 'Done.' }] })
  await Promise.all(sessions.map(turn))
  stack.model.requests.length = 0
}

async function reload(stack: Stack, config: { maxDispatches: number }): Promise<void> {
  const targetOf = (): Promise<string | undefined> =>
    stack.call('cordis_list_debug_targets').then(JSON.stringify, () => undefined)
  const before = await waitFor('the bundle', targetOf)
  config.maxDispatches++
  await stack.patch()
  await waitFor('the reload', async () => ![before, undefined].includes(await targetOf()))
}

async function useEverything({ endpoint, token }: Stack, run: string): Promise<void> {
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

async function soak(isDisturbed: boolean): Promise<{ before: Vitals; after: Vitals; failed: number; served: number }> {
  const config = { maxDispatches: 500 }
  const stack = new Stack({ config, plugins: [pluginRow('vitals')] })
  const over = new AbortController()
  let served = 0
  try {
    await stack.start()
    const sessions: string[] = []
    while (sessions.length < AGENTS) sessions.push(await createSession(stack.host))
    await takeTurns(stack, sessions, -1)
    await reload(stack, config)
    const before = await vitalsOf(stack)

    const clients = sessions.slice(0, isDisturbed ? CLIENTS : 0).map(async (run) => {
      // A call that meets a reload fails, as it should.
      while (!over.signal.aborted)
        await useEverything(stack, run).then(
          () => served++,
          () => sleep(100),
        )
    })
    for (let round = 0; round < RELOADS / RELOADS_PER_TURN; round++) {
      const turns = takeTurns(stack, sessions, round)
      for (let count = 0; isDisturbed && count < RELOADS_PER_TURN; count++) await reload(stack, config)
      await turns
    }
    over.abort()
    await Promise.all(clients)

    let failed = 0
    for (const run of sessions) {
      const { failures } = await stack.call<{ failures: unknown[] }>('session_perf', { run })
      if (failures.length) failed++
    }
    await reload(stack, config)
    await sleep(2000)
    return { before, after: await vitalsOf(stack), failed, served }
  } finally {
    over.abort()
    await stack.stop()
  }
}

const control = await soak(false)
const { before, after, failed, served } = await soak(true)
const heap = after.heap / control.after.heap
const checks: [boolean, string][] = [
  [failed === 0, `${failed} of ${AGENTS} runs had a failure`],
  [served > 0, `${served} rounds of calls were served between ${RELOADS} reloads`],
  [after.listeners <= before.listeners, `listeners: ${before.listeners}, then ${after.listeners}`],
  [after.handles <= before.handles, `handles: ${before.handles}, then ${after.handles}`],
  [heap <= MOST_HEAP, `heap: ${heap.toFixed(2)} times the undisturbed host's`],
]
for (const [holds, line] of checks) console.log(holds ? 'met   ' : 'MISSED', line)
if (checks.some(([holds]) => !holds)) process.exitCode = 1
