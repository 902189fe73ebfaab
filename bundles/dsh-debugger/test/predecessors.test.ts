/** Stand-ins for the plugins that ours replaces: each has its package's name and registers the names that it does. */
import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { BUNDLE_DIR, freePort, recordSession, ScriptedModel, WebHost } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { bundle, WEB, writeProfile } from './profiles.ts'

const tools = (...names: string[]) =>
  `for (const name of ${JSON.stringify(names)}) ctx.tools.register({ name, description: 'Stand-in.',
    parameters: { type: 'object', properties: {} }, output: { schema: { type: 'string' }, render: () => [] }, execute: async () => '' })`
const commands = (...names: string[]) =>
  `for (const name of ${JSON.stringify(names)}) ctx.commands.register({ name, description: 'Stand-in.',
    handler: async () => ({ kind: 'success', text: 'Stand-in.' }) })`

const STAND_INS = {
  'dsh-cordis-devtools': `ctx.provide('cordisDevtools', {})
    ${tools('cordis_start_waterfall_experiment', 'cordis_stop_waterfall_experiment')}
    ctx.cordisInspect.register({ query: async () => ({}), manifest: { id: 'CordisRuntime', description: 'Stand-in.',
      methods: [{ name: 'runtimeSummary', description: 'Stand-in.', inputSchema: {}, outputSchema: {} }] } })
    ctx.webServer.register({ kind: 'prefix', path: '/cordis-devtools', handler: (_, response) => response.end('Stand-in.') })
    const server = (await import('node:http')).createServer((_, response) => response.writeHead(404).end('Stand-in.'))
    await (await import('node:events')).once(server.listen(config.mcp.port, '127.0.0.1'), 'listening')
    ctx.effect(() => () => server.close())`,
  'dsh-trajectory-debug-host': `ctx.provide('trajectoryDebug', {})
    ${tools('trajectory_search', 'trajectory_step', 'trajectory_perf')}
    ${commands('trajectory', 'perf')}
    ctx.webServer.register({ kind: 'exact', path: '/api/trajectory-debug/rpc', handler: (_, response) => response.end('Stand-in.') })
    for (const key of ['trajectoryDebug/trajectory', 'trajectoryDebug/perf']) ctx.sessionProjections.register({ key,
      stateVersion: 77, stateSchema: { parse: (value) => value }, init: () => ({}), apply: (state) => state, view: () => 'Stand-in.' })`,
  'dsh-agentdebugx': `${tools('agentdebug_list_sessions', 'agentdebug_diagnose', 'agentdebug_analyze_trace', 'agentdebug_capabilities')}
    ${commands('agentdebug')}`,
  'dsh-tool-cordis-local': tools(
    ...['inspect_list', 'inspect_query', 'inspect_self', 'define', 'run', 'stop', 'undefine'].map(
      (name) => `cordis_${name}`,
    ),
  ),
}

const SERVICES = ['tools', 'commands', 'cordisInspect', 'connection', 'webServer', 'sessionProjections']

// Rows start side by side, so their order alone decides nothing. A late one waits until ours has had its turn.
const source = (body: string, isLate: boolean) => `
  export const inject = ${JSON.stringify([...SERVICES, ...(isLate ? ['debuggerModelTools'] : [])])}
  export async function apply(ctx, config) {
    ${isLate ? 'await new Promise((resolve) => setTimeout(resolve, 1000))' : ''}
    ${body}
  }`

test.for(['before', 'after'])(
  'DSH boots with the predecessors %s ours, they keep their names, and doctor names each',
  async (order, { home }) => {
    const mcp = { enabled: true, port: await freePort(), failOnStartupError: true }
    const on = { enabled: true }
    const theirs = Object.entries(STAND_INS).map(([name, body]) => bundle(name, source(body, order === 'after')))
    const patches = [
      { id: 'dsh-cordis-devtools', config: { mcp } },
      { id: 'dsh-debugger', config: { mcp, enableModelTools: true, dynamicPlugins: on, probes: on } },
    ]
    const ours = { bundles: ['dsh-debugger'], patches }
    const dir = writeProfile(home, 'web', WEB, order === 'after' ? [ours, ...theirs] : [...theirs, ours])
    mkdirSync(join(dir, 'node_modules'), { recursive: true })
    symlinkSync(BUNDLE_DIR, join(dir, 'node_modules/dsh-debugger'))

    const model = await ScriptedModel.start()
    onTestFinished(() => model.close())
    const host = await WebHost.boot(home, model.url)
    try {
      await expect.poll(async () => (await fetch(`http://127.0.0.1:${mcp.port}/mcp`)).text()).toBe('Stand-in.')
      const { sessionId } = await recordSession(host, model, [{ prompt: 'Hello', replies: [] }])
      const offered = model.stepsOf(sessionId)[0]!.body!.tools.map((tool) => tool.function)
      expect(offered.filter(({ description }) => description === 'Stand-in.')).toHaveLength(16)
      expect(offered.map(({ name }) => name)).toContain('probe_describe')

      const call = async (name: string, input = {}) => (await host.client.callDebugger(name, input)).value
      expect((await call('session_show', { run: sessionId })).stepCount).toBe(1)
      const { features } = await call('debugger_status')
      expect(features.filter(({ state }) => state === 'failed')).toEqual([])
      expect(features).toContainEqual({
        name: 'command perf',
        state: 'off',
        detail: expect.stringContaining('left to dsh-trajectory-debug-host'),
      })
    } finally {
      await host.stop()
    }

    const { problems, notes, boots } = JSON.parse((await home.cli(['doctor'])).stdout)
    expect([problems, boots]).toEqual([[], 1])
    expect(
      notes
        .filter(({ row, kind }) => row !== 'office-to-pdf' && kind !== 'slow-start')
        .map(({ kind, plugin }) => [kind, plugin]),
    ).toEqual(Object.keys(STAND_INS).map((name) => ['predecessor-installed', name]))
  },
)
