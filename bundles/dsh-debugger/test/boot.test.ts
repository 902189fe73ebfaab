import { cpSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { bash, createSession, Home, recordSession, REPO_ROOT, ScriptedModel, WebHost } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { FAULTS, SECRET } from './boot-faults.ts'
import { bundle, contentsOf, plugin, WEB, writeProfile } from './profiles.ts'
import { errorOf } from './support.ts'

async function doctor(home: Home, profile: string, ...flags: string[]) {
  const { code, stdout, stderr } = await home.cli(['doctor', '--profile', profile, ...flags])
  expect(stderr).toBe('')
  const report = JSON.parse(stdout)
  expect(code).toBe(report.problems.length ? 2 : 0)
  return report
}

const told = ({ kind, plugin: name, file, line, message, fix }) => [kind, name, `${file}:${line} ${message} ${fix}`]

function expectProblems(problems, expected) {
  for (const [kind, name, pattern] of expected)
    expect.soft(problems.map(told)).toContainEqual([kind, name, expect.stringMatching(pattern)])
  expect(problems).toHaveLength(expected.length)
}

function copyHostTools(profileDir: string) {
  const tools = realpathSync(join(REPO_ROOT, 'node_modules/.pnpm/node_modules/@deepseek-ai/dsh-tools'))
  cpSync(tools, join(profileDir, 'node_modules/@deepseek-ai/dsh-tools'), { recursive: true })
}

test('DSH boots with a second dsh-tools or a copied preset, and fails later', async ({ home }) => {
  const dir = writeProfile(home, 'web', WEB, [])
  copyHostTools(dir)
  const preset = join(REPO_ROOT, 'node_modules/@deepseek-ai/dsh/config/agent-presets/cordis')
  cpSync(preset, join(home.dir, '.agent-presets/mine'), { recursive: true })
  const model = await ScriptedModel.start()
  const host = await WebHost.boot(home, model.url)
  try {
    await createSession(host, 'cordis')
    await expect(createSession(host, 'mine')).rejects.toThrow(/inspect provider .* is already registered/)
    const { sessionId } = await recordSession(host, model, [{ prompt: 'Go.', replies: [{ calls: [bash('ls')] }] }])
    expect(JSON.stringify(await host.client.history(sessionId))).toContain("reading 'prepare'")
  } finally {
    await host.stop()
    await model.close()
  }
})

test.concurrent.for(FAULTS.filter(({ refusal }) => refusal))('DSH itself stops with $refusal', async (fault) => {
  const home = new Home()
  try {
    writeProfile(home, 'one', fault.stock ?? [], [fault])
    const flags = fault.stock === WEB ? ['--no-open', '--port', '0'] : []
    const { code, stderr } = await home.dsh(['--profile', 'one', ...flags], { timeoutMs: 60_000 })
    expect([code, stderr]).toEqual([1, expect.stringMatching(fault.refusal)])
  } finally {
    home.remove()
  }
})

test('one run names every fault, shows no secret and leaves the home as it was', async ({ home }) => {
  writeProfile(home, 'web', WEB, FAULTS)
  const before = contentsOf(home)
  const report = await doctor(home, 'web')
  expectProblems(
    report.problems,
    FAULTS.flatMap(({ problems }) => problems),
  )
  expect(report.boots).toBe(1)
  expect(JSON.stringify(report)).not.toContain(SECRET)
  expect(contentsOf(home)).toEqual(before)
})

test('a child that waits for a misspelt service is named, and an optional one is not', async ({ home }) => {
  const child = (name: string, service: string) =>
    plugin(`ctx.plugin({ name: '${name}', inject: ['${service}'], apply() {} })`)
  const plugins = { weather: child('weather-prompt', 'systemPromt'), extras: child('extras-chart', 'plotting') }
  writeProfile(home, 'web', WEB, [{ plugins }])
  expectProblems((await doctor(home, 'web')).problems, [
    ['service-missing', 'weather', /weather-prompt has not started.*Did you mean "systemPrompt"/],
  ])
})

test('plugins that exit, crash, spin or never finish are each named', async ({ home }) => {
  const plugins = {
    quits: plugin('process.exit(0)'),
    crashes: plugin(`void Promise.reject(new Error('lost ${SECRET}'))`),
    spins: plugin('await null; for (;;);'),
    sleeps: plugin('await new Promise(() => {})'),
  }
  writeProfile(home, 'bare', [], [{ plugins, files: { '../../.env': `SOME_KEY=${SECRET}` } }])
  expectProblems((await doctor(home, 'bare', '--timeout-ms', '2000')).problems, [
    ['plugin-exits', 'quits', /quits.mjs:3 .*process.exit\(0\)/],
    ['plugin-crashes', 'crashes', /crashes.mjs:3 .*lost \[hidden\]/],
    ['plugin-hangs', 'spins', /spins.mjs:\d .*blocks/],
    ['plugin-hangs', 'sleeps', /never finishes/],
  ])
})

test('a boot that ends with no plugin to blame is still reported', async ({ home }) => {
  writeProfile(home, 'bare', [], [{ plugins: { vanishes: plugin(`process.kill(process.pid, 'SIGKILL')`) } }])
  expectProblems((await doctor(home, 'bare')).problems, [
    ['boot-failed', null, /DSH ended with a signal.*bisect --profile bare/],
  ])
})

test('a row may lead out of the profile, and a disabled provider is the first link', async ({ home }) => {
  const outside = { '../../../far.mjs': plugin(`ctx.provide('far', {})`), '../near.mjs': plugin('', ['far']) }
  const patches = [{ insert: Object.keys(outside).map((name) => ({ name })) }, { id: 'off', disabled: true }]
  const plugins = { off: plugin(`ctx.provide('mail', {})`), sender: plugin('', ['mail']) }
  writeProfile(home, 'bare', [], [{ files: outside, patches, plugins }])
  expectProblems((await doctor(home, 'bare')).problems, [
    ['service-missing', 'off', /:9 .*is disabled.*holds up sender/],
  ])
})

test('stock profiles are sound, with or without the bundle, and say what the host cannot support', async ({ home }) => {
  const headless = await doctor(home, 'headless')
  expect(headless).toMatchObject({ problems: [], notes: [], boots: 1, hostVersion: '0.1.0-rc.8' })
  expect(headless.features).toContainEqual({
    name: 'browser',
    state: 'off',
    detail: expect.stringContaining('connection'),
  })
  await home.addBundle('web')
  expect(await doctor(home, 'web')).toMatchObject({ problems: [], notes: [], boots: 1, features: [{ name: 'mcp' }] })
  expect(errorOf(await home.cli(['doctor', '--dsh', 'nowhere'])).code).toBe('unavailable')
})

test('a second copy of a host package is traced to its plugin, and a broken store is not quoted', async ({ home }) => {
  const dir = writeProfile(home, 'web', WEB, [
    bundle('greedy', plugin(), { dependencies: { helper: '*' } }),
    {
      files: {
        'node_modules/helper/package.json': { dependencies: { '@deepseek-ai/dsh-tools': '*' } },
        '../../settings.yaml': `a: 1\n key: ${SECRET}: [`,
      },
    },
  ])
  copyHostTools(dir)
  const report = await doctor(home, 'web', '--skip-boot')
  expectProblems(report.problems, [
    ['host-package-copy', 'greedy', /greedy → helper → @deepseek-ai\/dsh-tools/],
    ['stored-file-broken', null, /settings.yaml:\d/],
  ])
  expect(JSON.stringify(report)).not.toContain(SECRET)
})

test('predecessors and their config keys are notes', async ({ home }) => {
  const names = [
    'dsh-cordis-devtools',
    'dsh-trajectory-debug-bundle',
    'dsh-agentdebugx',
    'dsh-tool-cordis-local',
    '@stand-in/debug',
  ]
  const config = { python: 'python3', store: 'a.db', dashboardUrl: 'http://127.0.0.1:1' }
  const pieces = [...names, 'dsh-debugger'].map((name) => bundle(name))
  writeProfile(home, 'web', WEB, [...pieces, { patches: [{ id: 'dsh-debugger', config }] }])
  const { problems, notes, boots } = await doctor(home, 'web', '--skip-boot')
  expect([problems, boots]).toEqual([[], 0])
  expect(notes.map(({ message }) => message.split(' ')[0])).toEqual([...names, ...Object.keys(config)])
})

test('a patch that outlived a predecessor is sent to our row', async ({ home }) => {
  writeProfile(home, 'web', WEB, [bundle('dsh-debugger'), { patches: [{ id: 'agentdebugx', config: {} }] }])
  expectProblems((await doctor(home, 'web', '--skip-boot')).problems, [
    ['patch-misaimed', 'agentdebugx', /Move its config to the row "dsh-debugger"/],
  ])
})
