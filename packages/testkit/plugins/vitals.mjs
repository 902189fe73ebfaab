// Reports at GET /vitals what a leak would grow.
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

export const name = 'vitals'
export const inject = ['webServer']

export function apply(ctx) {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc')
  function handler(_request, response) {
    collect()
    // Sockets and pending requests come and go with the callers.
    const handles = process.getActiveResourcesInfo().filter((kind) => !/TCPSocket|Req|Timeout|Immediate/.test(kind))
    const listeners = [
      ...Object.values(ctx.events._hooks).map((hooks) => hooks.length),
      ...process.eventNames().map((event) => process.listenerCount(event)),
    ].reduce((sum, count) => sum + count)
    response.end(JSON.stringify({ heap: process.memoryUsage().heapUsed, handles: handles.length, listeners }))
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: '/vitals', handler }))
}
