// GET /kill-workers/now ends the host's worker threads, and /kill-workers/at-work each at its next message.
// Both answer with how many there are.
export const name = 'worker-killer'
export const inject = ['webServer']

const KILLS = {
  now: (worker) => worker.terminate(),
  'at-work': (worker) => worker.prependOnceListener('message', () => worker.terminate()),
}

export function apply(ctx) {
  const workers = new Set()
  const note = (worker) => workers.add(worker.once('exit', () => workers.delete(worker)))
  ctx.effect(() => {
    process.on('worker', note)
    return () => process.off('worker', note)
  })
  for (const [when, kill] of Object.entries(KILLS)) {
    const handler = async (_request, response) => response.end(`${(await Promise.all([...workers].map(kill))).length}`)
    ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: `/kill-workers/${when}`, handler }))
  }
}
