import { copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { logName, pluginRow, RELEASE, Stack } from '@dsh-debugger/testkit'
import { longLog } from './long-logs.ts'
import { median, type Figure } from './measure.ts'

const ROUNDS = 3
const PAGE_SIZE = 1000

/** The calls with which the Debug tab opens a run and its last step. */
async function openTab(stack: Stack, run: string): Promise<void> {
  for (let offset = 0, more = true; more; offset += PAGE_SIZE) {
    const input = { run, offset, limit: PAGE_SIZE }
    more = (await stack.call<{ page: { truncated: boolean } }>('session_show', input)).page.truncated
  }
  await Promise.all([
    stack.call('session_perf', { run }),
    stack.call('session_cache', { run }),
    stack.call('session_step', { run, stepIndex: 9999 }),
  ])
}

/** In a host of its own, so that nothing has been read before. DSH's own loading of a session is not counted. */
async function longestPause(isLive: boolean): Promise<number> {
  const stack = new Stack({ plugins: [pluginRow('loop-monitor')] })
  try {
    const { home, host } = await stack.start()
    const folder = join(home.dir, 'sessions/--demo-workspace--/long')
    mkdirSync(folder, { recursive: true })
    copyFileSync(longLog(10_000), join(folder, logName(RELEASE.format)))
    // Any command makes DSH resume the session.
    if (isLive) await host.rpc('/api', 'commands/list', { args: { agentId: 'long' } })
    const pause = async (): Promise<number> => Number(await (await fetch(`${host.url}/loop-monitor`)).text())
    while ((await new Promise((resolve) => setTimeout(resolve, 1500)).then(pause)) > 20);
    await openTab(stack, 'long')
    return await pause()
  } finally {
    await stack.stop()
  }
}

export async function hostPause(): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const state of ['saved', 'live']) {
    const pauses: number[] = []
    while (pauses.length < ROUNDS) pauses.push(await longestPause(state === 'live'))
    const name = `Longest pause of the host while the Debug tab opens a ${state} run of 10,000 steps`
    figures.push({ name, value: median(pauses), atMost: 50, unit: 'ms', detail: pauses.map(Math.round).join(', ') })
  }
  return figures
}
