/**
 * `pnpm run soak [RELOADS]`: agents run while clients poll, wait and profile, and the bundle is reloaded again and again.
 * DSH keeps every session in memory, so the heap's growth is compared with that of a host that ran the same turns without the bundle.
 */
import { setTimeout as sleep } from 'node:timers/promises'
import { createSession, Stack } from '@dsh-debugger/testkit'
import { mib, progressOf, vitalsOf, WATCHED, type Vitals } from '../vitals.ts'
import { reload, takeTurns, useEverything } from './load.ts'

const [RELOADS = 50] = process.argv.slice(2).map(Number)
const AGENTS = 20
const CLIENTS = 8
const RELOADS_PER_TURN = 5
const ROUNDS = Math.ceil(RELOADS / RELOADS_PER_TURN)
const MOST_GROWTH = 1.1
/** Longer than an idle connection is kept. */
const REST_MS = 8000
const LIMIT_MINUTES = 20

interface Outcome {
  before: Vitals
  after: Vitals
  completed: number
  served: number
}

async function soak(hasBundle: boolean): Promise<Outcome> {
  const config = { maxDispatches: 500 }
  const stack = new Stack({ ...WATCHED, config, patches: [{ id: 'dsh-debugger', disabled: !hasBundle }] })
  const over = new AbortController()
  let served = 0

  async function atRest(): Promise<Vitals> {
    if (hasBundle) await reload(stack, config)
    await sleep(REST_MS)
    return vitalsOf(stack)
  }

  async function keepCalling(run: string): Promise<void> {
    // A call that meets a reload fails, as it should.
    while (!over.signal.aborted)
      await useEverything(stack, run).then(
        () => served++,
        () => sleep(100),
      )
  }

  async function reloads(): Promise<void> {
    for (let count = 0; count < RELOADS_PER_TURN; count++) {
      // Time for a client to get through its calls.
      await sleep(count * 400)
      await reload(stack, config)
    }
  }

  try {
    await stack.start()
    const sessions: string[] = []
    while (sessions.length < AGENTS) sessions.push(await createSession(stack.host))
    await takeTurns(stack, sessions, 'Warm up.')
    // What loads on first use is no leak.
    if (hasBundle) await useEverything(stack, sessions[0] ?? '')
    const before = await atRest()

    const clients = sessions.slice(0, hasBundle ? CLIENTS : 0).map(keepCalling)
    for (let round = 1; round <= ROUNDS; round++) {
      const [start, { cpuMs }] = [Date.now(), await progressOf(stack)]
      await takeTurns(stack, sessions, `Round ${round}.`, hasBundle ? reloads() : undefined)
      const used = Math.round((await progressOf(stack)).cpuMs - cpuMs)
      console.log(`${hasBundle ? 'soak' : 'control'} round ${round}: ${Date.now() - start} ms, ${used} ms of CPU`)
    }
    over.abort()
    await Promise.all(clients)
    return { before, after: await atRest(), completed: (await progressOf(stack)).completed, served }
  } finally {
    over.abort()
    await stack.stop()
  }
}

setTimeout(() => {
  throw new Error(`The soak has not ended in ${LIMIT_MINUTES} minutes.`)
}, LIMIT_MINUTES * 60_000).unref()

const control = await soak(false)
const { before, after, completed, served } = await soak(true)
const turns = AGENTS * (ROUNDS + 1)
const unloaded = after.unloaded - before.unloaded
const heaps = (from: Vitals, to: Vitals): string => `${mib(from.heap)}, then ${mib(to.heap)}`
const handlesOf = ({ handles }: Vitals): string =>
  [...Map.groupBy(handles.toSorted(), String)].map(([type, all]) => `${all.length} ${type}`).join(', ')
const growth = after.heap / before.heap / (control.after.heap / control.before.heap)
console.log(`heap: ${heaps(before, after)}; without the bundle, ${heaps(control.before, control.after)}`)
const checks: [boolean, string][] = [
  [completed === turns, `${completed} of ${turns} turns completed`],
  [served > 0, `${served} rounds of calls were served`],
  [unloaded > RELOADS, `${unloaded} copies of the bundle were unloaded`],
  [after.retained <= before.retained, `unloaded copies still in memory: ${before.retained}, then ${after.retained}`],
  [after.listeners <= before.listeners, `listeners: ${before.listeners}, then ${after.listeners}`],
  [after.timers.length <= before.timers.length, `timers, in ms: ${before.timers}; then ${after.timers}`],
  [after.handles.length <= before.handles.length, `handles: ${handlesOf(before)}; then ${handlesOf(after)}`],
  [growth <= MOST_GROWTH, `heap's growth: ${growth.toFixed(2)} times that without the bundle`],
]
for (const [holds, line] of checks) console.log(holds ? 'met   ' : 'MISSED', line)
if (checks.some(([holds]) => !holds)) process.exitCode = 1
