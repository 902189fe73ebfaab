// Runs a function that a test sends, with a context that has every service of the port.
import { json } from 'node:stream/consumers'

export const name = 'run-in-host'
export const inject = ['webServer']

export function apply(ctx, { path }) {
  const kept = {}
  const port = new Proxy({}, { get: (_target, service) => ctx.get(service) })
  async function handler(request, response) {
    const { source, args } = await json(request)
    const answer = await Promise.resolve()
      .then(() => new Function(`return ${source}`)()(port, kept, ...args))
      .then(
        (value) => ({ value }),
        ({ code, message }) => ({ error: { code, message } }),
      )
    response.end(JSON.stringify(answer))
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path, handler }))
}
