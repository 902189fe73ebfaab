import type { Version } from '@dsh-debugger/protocol/dynamic'

const quoted = (text: string): string => JSON.stringify(text)

/** Stands in for the sandbox, which gives every plugin `ctx.tools` and a `harness`. */
const hostEntry = (name: string): string => `import hostHalf from './host.js'

export const name = ${quoted(name)}
export const inject = ['loader']

export async function apply(ctx) {
  const { defineTool } = await ctx.loader.import('@deepseek-ai/dsh-tools')
  const handlers = new Map()
  const plugin = await hostHalf({
    defineTool: ({ parameters, ...tool }) =>
      parameters.type === 'object'
        ? { ...defineTool({ ...tool, parameters: {} }), parameters }
        : defineTool({ ...tool, parameters }),
    registerTool: (owner, tool) => owner.tools.register(tool),
    handle(method, handler) {
      handlers.set(method, handler)
      return () => handlers.delete(method)
    },
  })
  ctx.inject(['tools'], (child) => void child.plugin(plugin))

  async function answer({ method, args }) {
    try {
      if (!handlers.has(method)) throw new Error('The host half has no method ' + method)
      return { ok: true, value: await handlers.get(method)(args) }
    } catch (error) {
      return { ok: false, error: { code: 'internal', message: String(error), details: {} } }
    }
  }
  async function answerFetch(request) {
    const { rpcId, payload } = await request.json()
    return Response.json({ type: 'server-response', rpcId, result: await answer(payload) })
  }
  if (ctx.get('connection') || handlers.size) {
    // DSH 0.1.0 has RPC channels, and later releases have routes under /api.
    ctx.inject(['connection'], ({ connection }) =>
      connection.fetch
        ? connection.fetch.register({ path: '/api/' + name, methods: ['POST'], requestBody: 'buffered', fetch: answerFetch })
        : connection.rpc.handle('/' + name, (_endpoint, payload) => answer(payload), { authority: 'loopback' }),
    )
  }
}
`

const clientEntry = (name: string, code: string): string => `window.__ModuleLoader__.load({
  id: ${quoted(name)},
  factory: (require) => ({
    inject: ['connection'],
    apply(ctx) {
      async function clientHalf(React, styles, host) {
${code}
      }

      const insert = (css) =>
        ctx.effect(() => {
          const style = document.head.appendChild(document.createElement('style'))
          style.textContent = css
          return () => style.remove()
        })
      async function call(method, args = null) {
        const route = ctx.connection.hostDescription ? [${quoted(`/${name}`)}, 'call'] : ['/api', ${quoted(name)}]
        const reply = await ctx.connection.rpc.call(...route, { method, args })
        if (!reply.ok) throw new Error(reply.error.message)
        return reply.value
      }
      // A throw from here would take the whole web UI down.
      clientHalf(require('react'), { insert }, { call })
        .then((plugin) => ctx.plugin(plugin))
        .catch(console.error)
    },
  }),
})
`

/** The files, by name, of a package that runs this version outside the sandbox. `name` must be a package name. */
export function packageFiles(
  name: string,
  { purpose, code }: Pick<Version, 'purpose' | 'code'>,
): Record<string, string> {
  const { host = 'return () => {}', client } = code
  const manifest = {
    name,
    version: '0.1.0',
    description: purpose,
    type: 'module',
    exports: { '.': './index.js', './client': client && './client.js', './package.json': './package.json' },
    dsh: { bundle: { patch: './cordis.patch.yml' }, client: client && { platform: 'web' } },
  }
  return {
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'cordis.patch.yml': `- insert:\n    - id: ${quoted(name)}\n      name: ${quoted(name)}\n`,
    'index.js': hostEntry(name),
    'host.js': `export default async function hostHalf(harness) {\n${host}\n}\n`,
    ...(client && { 'client.js': clientEntry(name, client) }),
  }
}
