// GET /cpu-time gives the process's CPU time in ms: at once, or with /after-turn when the next turn has ended.
export const name = 'cpu-time'
export const inject = ['webServer']

export function apply(ctx) {
  const waiting = []
  const answer = (response) => {
    const { user, system } = process.cpuUsage()
    response.end(String((user + system) / 1000))
  }
  const handler = (request, response) =>
    request.url.endsWith('after-turn') ? waiting.push(response) : answer(response)
  ctx.effect(() => ctx.webServer.register({ kind: 'prefix', path: '/cpu-time', handler }))
  ctx.on('agent/status', ({ status }) => void (status === 'idle' && waiting.splice(0).forEach(answer)))
}
