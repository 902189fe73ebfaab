// GET /loop-monitor gives the longest pause of the event loop since the last such request, in ms.
import { monitorEventLoopDelay } from 'node:perf_hooks'

export const name = 'loop-monitor'
export const inject = ['webServer']

export function apply(ctx) {
  const delays = monitorEventLoopDelay({ resolution: 1 })
  delays.enable()
  ctx.effect(() => () => delays.disable())
  const handler = (_request, response) => {
    response.end(String(delays.max / 1e6))
    delays.reset()
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/loop-monitor', handler }))
}
