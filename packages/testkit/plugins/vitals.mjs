// Reports at GET /progress how far the agents are, and at GET /vitals what a leak would grow.
import { setImmediate as nextTick } from 'node:timers/promises'
import { queryObjects, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

export const name = 'vitals'
export const inject = ['webServer']

export function apply(ctx) {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc')
  const Timeout = setTimeout(() => {}).constructor
  const turns = { completed: 0, failed: 0 }
  let events = 0
  const unloaded = []

  const onEvent = (_session, { type, data }) => {
    events++
    if (type === 'turn/end') turns[data.reason.kind === 'completed' ? 'completed' : 'failed']++
  }
  const onPlugin = (fiber) => {
    if (fiber.uid === null && fiber.name === 'debugger-status') unloaded.push(new WeakRef(fiber))
  }
  ctx.on('session/event', onEvent, { global: true })
  ctx.on('internal/plugin', onPlugin, { global: true })

  function progress() {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage()
    return { ...turns, events, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024 }
  }

  async function vitals() {
    collect()
    await nextTick()
    collect()
    const heap = process.memoryUsage().heapUsed
    // Unlike `getActiveResourcesInfo`, the report has the handles that do not keep the process alive.
    const { libuv, workers } = process.report.getReport()
    const listeners = [
      ...Object.values(ctx.events._hooks).map((hooks) => hooks.length),
      ...process.eventNames().map((event) => process.listenerCount(event)),
    ].reduce((sum, count) => sum + count)
    // Connections come and go with the callers, and libuv's timers with V8's own tasks.
    const lasting = libuv.filter(({ type, remoteEndpoint }) => !remoteEndpoint && type !== 'timer')
    const timers = queryObjects(Timeout, { format: 'summary' }).flatMap(
      (timer) => /_idleTimeout: (\d+)[^]*_destroyed: false/.exec(timer)?.[1] ?? [],
    )
    const handles = [...lasting.map(({ type }) => type), ...workers.map(() => 'worker')]
    return {
      heap,
      handles,
      timers,
      listeners,
      unloaded: unloaded.length,
      retained: unloaded.filter((one) => one.deref()).length,
    }
  }

  for (const read of [progress, vitals]) {
    const handler = async (_request, response) => response.end(JSON.stringify(await read()))
    ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: `/${read.name}`, handler }))
  }
}
