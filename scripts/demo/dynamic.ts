import type { ScriptedTurn } from '@dsh-debugger/testkit'

/** It drops the route's disposer, so the route outlives it. */
const LEAKS_A_ROUTE = `return {
  name: 'hello-page',
  inject: ['webServer'],
  apply(ctx) {
    ctx.webServer.register({ kind: 'exact', path: '/hello', handler: (request, response) => response.end('Hello') })
  },
}`

const definition = {
  plugin: { kind: 'new', idPrefix: 'hello' },
  name: 'Hello page',
  purpose: 'Serves a greeting at /hello.',
  code: { host: LEAKS_A_ROUTE },
}

/** The ids are those of a host's first dynamic plugin. */
export const TRIES_A_PLUGIN: ScriptedTurn = {
  prompt: 'Write a plugin.',
  replies: [
    { calls: [{ name: 'cordis_define', args: definition }] },
    { calls: [{ name: 'cordis_run', args: { pluginId: 'hello-1', packageId: 'pkg-1', mode: 'run' } }] },
    { text: 'If you allowed it, /hello now answers.' },
  ],
}
