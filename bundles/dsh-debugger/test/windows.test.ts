/** One pass through each job, with the Windows builds of Node and DSH under Wine. The tests share a host, in order. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import {
  BILL_JUMPS,
  callTool,
  connectMcp,
  freePort,
  MEDIAN_BUG,
  pluginRow,
  read,
  recordSession,
  runTurn,
  SAMPLE_PROJECT,
  savedLog,
  ScriptedModel,
  succeeded,
  waitFor,
  WebHost,
} from '@dsh-debugger/testkit'
import { cellsOf } from '@dsh-debugger/testkit/browser'
import { test } from '@dsh-debugger/testkit/fixtures'
import { CAN_RUN_WINE, hasWine, WindowsHome } from '@dsh-debugger/testkit/wine'
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest'
import { stringify } from 'yaml'
import { framesOf, insertAfter, rowsOf } from '../../../packages/session-repair/test/damage.ts'
import { dynamicAgent, greeter } from './dynamic-agent.ts'
import { bundle, doctor, plugin, writeProfile } from './profiles.ts'
import { patchOf, replay } from './replaying.ts'
import { errorOf, isListening, json } from './support.ts'

const NO_WINE = CAN_RUN_WINE ? 'Run `pnpm run setup:wine` first.' : 'It needs Linux on x64.'
const isSkipped = !hasWine() && !(process.env.CI && CAN_RUN_WINE)
if (isSkipped) process.stderr.write(`\nThe pass on Windows is skipped. ${NO_WINE}\n`)

const GBK_COMMENT = Buffer.from('# \xD6\xD0\xCE\xC4\r\n', 'latin1')
const PLUGINS = ['weather-report', 'step-logger', 'ticket-tool', 'usage-meter']
const write = (file_path: string) => ({ name: 'write', args: { file_path, content: 'x' } })

describe.skipIf(isSkipped)('on Windows', { timeout: 300_000 }, () => {
  let home: WindowsHome, model: ScriptedModel, host: WebHost, setup, run: string, log: string
  const cli = async (...args: unknown[]) => json(await home.cli(args.map(String)))
  const token = () => readFileSync(home.fromWindows(setup.tokenFile), 'utf8').trim()
  async function call(name: string, input = {}) {
    const { ok, value, error } = await host.client.callDebugger(name, input)
    if (!ok) throw new Error(error.message)
    return value
  }
  const inCmd = async (command: string) =>
    succeeded(await home.node(['-p', `child_process.execSync('${command}', { encoding: 'utf16le' })`]))
  const programs = async () => (await inCmd('tasklist')).match(/^(node|deepseek|cmd)\S*/gm)

  /** The signal that stops a host reaches only Wine's loader, so Windows is asked too. */
  async function stopHost() {
    await host.stop()
    for (const [, pid] of (await inCmd('tasklist')).matchAll(/^deepseek\S*\s+(\d+)/gm))
      await inCmd(`taskkill /f /pid ${pid} & exit 0`)
  }

  beforeAll(async () => {
    if (!hasWine()) throw new Error(NO_WINE)
    home = new WindowsHome()
    model = await ScriptedModel.start()
    await home.ready
    home.writeWorkspace(SAMPLE_PROJECT)
    await home.addBundle('web')
    // Beside the home, where a trial can reach them by no link.
    for (const id of PLUGINS) cpSync(pluginRow(id).name, join(home.root, `plugins/${id}.mjs`))
    const rows = [
      { insert: PLUGINS.map((id) => ({ id, name: `../../../plugins/${id}.mjs` })) },
      { id: 'dsh-debugger', config: { rerunToolPolicy: 'sandbox', dynamicPlugins: { enabled: true } } },
    ]
    const patch = Buffer.concat([GBK_COMMENT, Buffer.from(stringify(rows).replaceAll('\n', '\r\n'))])
    writeFileSync(join(home.profileDir('web'), 'cordis.patch.yml'), patch)
    cpSync(join(import.meta.dirname, 'stand-in-agent.mjs'), join(home.bin, 'agent.mjs'))
    home.writeShim('codex', home.nodeExecutable, join(home.bin, 'agent.mjs'))

    const granted = ['--allow', 'content', 'experiment', 'intervene']
    setup = await cli('setup', '--profile', 'web', '--agent', 'codex', '--port', await freePort(), ...granted)
    host = await WebHost.boot(home, model.url)
    await waitFor('MCP', () => isListening(setup.endpoint))
    const recorded = await recordSession(host, model, BILL_JUMPS)
    ;[run, log] = [recorded.sessionId, recorded.file]
  }, 300_000)

  afterAll(async () => {
    await host?.stop()
    await model?.close()
    await home?.close()
  })

  test('mcp: setup keeps a comment in GBK and starts a .cmd shim, and a rotated token takes over', async () => {
    expect(setup).toMatchObject({ registeredWith: 'Codex', warnings: [] })
    expect(setup.tokenFile).toMatch(/^C:\\.*\\我的 home\\/)
    expect(readFileSync(home.fromWindows(setup.patchFile)).indexOf(GBK_COMMENT)).toBe(0)
    const { command, args } = setup.clientConfig.mcpServers['dsh-cordis-devtools']
    expect(JSON.parse(readFileSync(join(home.bin, 'agent.mjs.server.json'), 'utf8'))).toEqual([command, ...args])

    const old = token()
    await cli('rotate-token', '--profile', 'web')
    await expect(connectMcp(setup.endpoint, old)).rejects.toThrow(/token|401/i)
    const mcp = await connectMcp(setup.endpoint, token())
    expect((await callTool(mcp, 'cordis_runtime_summary')).liveFibers).toBeGreaterThan(100)
    await mcp.close()
  })

  test('a rename waits for a program that has the file open', async () => {
    const hold = `const file = fs.openSync(process.argv[1]); console.log('open')
      fs.watch(path.dirname(process.argv[1]), () => setTimeout(process.exit, 300))`
    const holder = spawn(...home.nodeCommand(['-e', hold, setup.tokenFile]), { cwd: home.workspace, env: home.env() })
    onTestFinished(() => void holder.kill())
    await once(holder.stdout, 'data')
    const old = token()
    await cli('rotate-token', '--profile', 'web')
    expect(token()).not.toBe(old)
  })

  test('services: every feature is on', async () => {
    const { features } = await cli('status')
    expect(features.filter(({ state }) => state !== 'on' && state !== 'off')).toEqual([])
    expect(features).toContainEqual({ name: 'mcp', state: 'on', detail: setup.endpoint })
  })

  test('findings', async () => {
    expect((await cli('findings')).findings).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ row: 'weather-report', kind: 'waiting-for-service' }),
        expect.objectContaining({ row: 'step-logger', kind: 'duplicate-listener' }),
      ]),
    )
  })

  test('faults: a listener that throws has its file and line, and its report has no folder', async () => {
    const thrown = (await cli('findings')).findings.find(({ kind }) => kind === 'listener-throws')
    expect(thrown).toMatchObject({ file: home.toWindows(join(home.root, 'plugins/usage-meter.mjs')), line: 7 })
    const { markdown } = await cli('report', 'usage-meter')
    expect([markdown.includes('usage-meter.mjs:7'), markdown.includes('用户')]).toEqual([true, false])
  })

  test('profiler', async () => {
    await call('cordis_profiler_enable')
    onTestFinished(async () => void (await call('cordis_profiler_disable')))
    await recordSession(host, model, [{ prompt: 'Say a word.', replies: [{ text: 'Word.' }] }])
    const { traces } = await cli('traces', '--event', 'agent/pre-step')
    expect(traces[0].listeners.filter(({ origin }) => origin.row === 'step-logger')).toHaveLength(2)
  })

  test('runs, sessions and attribution', async () => {
    expect(await cli('perf', log)).toMatchObject({ warnings: [], turns: { steps: 4 }, tools: { read: { ok: 3 } } })
    expect((await home.cli(['step', run, '2', '--wire', '--no-redact'])).stdout).toBe(`${model.stepsOf(run)[2].raw}\n`)
    const { tools } = (await cli('step', run, 1)).plugins
    expect(tools.find(({ name }) => name === 'open_ticket').owner.row).toBe('ticket-tool')
    expect((await cli('sessions', 'expensive')).sessions).toMatchObject([{ path: home.toWindows(log), stepCount: 4 }])
  })

  test('export', async () => {
    const { path } = await cli('export', run, '--format', 'html', '--output', '报告 1.html')
    expect(readFileSync(home.fromWindows(path), 'utf8')).toContain('It adds up a shopping cart.')
  })

  test('browser: the Debug tab, and the viewer', async ({ openPage }) => {
    const { rows } = await call('session_show', { run })
    const tab = await (await openPage(host.pageUrl)).openDebugTab({ sessionId: run })
    await expect.poll(async () => (await cellsOf(tab)).length).toBe(rows.length)

    const view = [join(home.bundle, 'bin/dsh-debugger.js'), 'view', '--no-open']
    const viewer = spawn(...home.nodeCommand(view), { cwd: home.workspace, env: home.env() })
    onTestFinished(async () => void (viewer.kill() && (await once(viewer, 'exit'))))
    const [line] = await once(createInterface(viewer.stdout), 'line')
    await (await openPage(JSON.parse(line).url)).page.getByText('Why is this so expensive?').first().waitFor()
  })

  test('time-travel: a call is held and refused, and a fork and a rerun leave the workspace alone', async () => {
    const { sessionId } = await recordSession(host, model, [{ prompt: 'Get ready.', replies: [{ text: 'Ready.' }] }])
    await cli('break', 'set', sessionId, '--tool', 'write', '--once')
    const replies = [{ calls: [write('held.txt')] }, { text: 'Refused.' }]
    const turn = runTurn(host, model, sessionId, { prompt: 'Write it.', replies })
    const [pause] = (await call('breakpoint_list', { sessionId, waitMs: 20_000 })).paused
    expect(pause.call.args.file_path).toBe('held.txt')
    await cli('resume', sessionId, pause.id, '--refuse')
    await turn

    model.script('Make a note.', [{ calls: [write('note.txt')] }, { text: 'Noted.' }])
    const fork = ['fork', run, '1', '--instruction', 'Make a note.', '--wait']
    expect(errorOf(await home.cli(fork)).code).toBe('network-open')
    const { workspace } = await cli(...fork, '--allow-network')
    expect(readdirSync(home.fromWindows(workspace.path))).toEqual(expect.arrayContaining(['README.md', 'note.txt']))
    expect(['held.txt', 'note.txt'].filter((name) => existsSync(join(home.workspace, name)))).toEqual([])
    const [{ seq }] = (await call('session_show', { run, toolName: 'read' })).rows
    expect((await cli('rerun', run, seq)).newResult.contentPreview).toContain('shopping cart')
  })

  test('diagnosis', async () => {
    const replies = [...Array.from({ length: 4 }, () => ({ calls: [read('deploy.md')] })), { text: 'Deployed.' }]
    const { sessionId } = await recordSession(host, model, [{ prompt: 'Deploy it.', replies }])
    expect((await cli('diagnose', sessionId)).rootCause).toMatchObject({ detector: 'repeated-failure', stepIndex: 0 })
    model.script('Try harder.', replies)
    expect((await cli('confirm', sessionId, '--instruction', 'Try harder.', '--allow-network')).verdict).toBe(
      'came-back',
    )
  })

  test('dynamic-plugins', async () => {
    const agent = await dynamicAgent({ host, model })
    const version = await agent.define({ host: greeter('Hello') })
    expect((await agent.run(version)).result).toMatchObject({ status: 'running' })
    expect(await agent.callAll([{ name: 'greet', args: { who: 'Ada' } }])).toEqual(['Hello, Ada'])
    expect(await agent.call('stop', { pluginId: version.pluginId })).toMatchObject({ leftBehind: [] })
    expect(readdirSync(home.fromWindows((await call('dynamic_export', version)).folder))).toContain('package.json')
  })

  test('replay matches, and names a plugin that changes the run', async () => {
    expect(await replay(home, run, '--profile', 'web')).toMatchObject({ firstDivergence: null, stepsCompared: 4 })
    const adds = patchOf(home, 'adds', 'systemPrompt', `ctx.systemPrompt.section({ name: 'a', order: 1, text: 'Hi.' })`)
    expect((await replay(home, run, '--profile', 'web', ...adds)).firstDivergence).toMatchObject({ plugin: 'adds' })
  })

  test('doctor finds DSH behind a .cmd shim, and the plugin that waits', async () => {
    const report = await doctor(home, 'web')
    expect(report).toMatchObject({ authenticated: true, hostVersion: home.release.version })
    expect(JSON.stringify([report.problems, report.notes])).toContain('systemPromt')
  })

  test('probes: a bug in Node is seen, and the file comes back as it was', async () => {
    const { file, source, report, plan } = MEDIAN_BUG
    const list = (items) => items.map((item) => JSON.stringify(item))
    home.writeWorkspace({ [file]: source })
    await cli('probe', 'describe', '--symptom', report.symptom, '--steps', report.steps)
    await cli('probe', 'hypothesize', '--hypotheses', ...list(plan.hypotheses), '--probes', ...list(plan.probes))
    await cli('probe', 'authorize')
    await cli('probe', 'instrument')
    expect(succeeded(await home.node([file]))).toBe('2\n')
    await cli('probe', 'reproduce', '--answer', 'reproduced')
    await expect
      .poll(async () => (await cli('probe', 'snapshot')).events, { timeout: 60_000 })
      .toMatchObject([{ data: { sorted: [100, 2, 9] } }])
    await cli('probe', 'cleanup', '--abort')
    expect(readFileSync(join(home.workspace, file), 'utf8')).toBe(source)
  })

  test("rescue: DSH's lock is never overridden, and each other risk needs its own flag", async () => {
    const repair = (...flags) => home.cli(['repair', 'copy', ...flags])
    const rows = rowsOf(readFileSync(await savedLog(host, run)))
    const sound = rows.filter(({ type }) => type !== 'session-log-deepseek/delivery-accepted')
    rows[0].id = 'copy'
    insertAfter(rows, sound.at(-1), { type: 'notes/saved', data: {} })
    const [copy, damaged] = [log.replace(run, 'copy'), Buffer.concat(framesOf(rows))]
    mkdirSync(dirname(copy))
    writeFileSync(copy, damaged)
    expect((await home.cli(['check', 'copy'])).code).toBe(2)
    expect(errorOf(await repair('--write')).code).toBe('dsh-may-be-running')
    expect(json(await repair('--write', '--force')).outcome).toBe('repaired')

    await host.client.history('copy')
    await host.client.rename('copy', 'A name of my own')
    expect(errorOf(await repair('--undo', '--force', '--drop-newer')).code).toBe('session-in-use')
    await runTurn(host, model, 'copy', { prompt: 'Go on.', replies: [{ text: 'Done.' }] })
    await savedLog(host, 'copy')
    await stopHost()
    await expect.poll(programs, { timeout: 60_000 }).toEqual(['node.exe', 'cmd.exe'])
    expect((await cli('check', 'copy')).problems).toEqual([])
    expect(errorOf(await repair('--undo')).code).toBe('undo-drops-newer')
    expect(json(await repair('--undo', '--drop-newer')).outcome).toBe('restored')
    expect(readFileSync(copy).equals(damaged)).toBe(true)
  })

  test('bisect finds a plugin, refuses a mistyped test, and leaves no process of one that hangs', async () => {
    const bisect = (...flags) => home.cli(['bisect', '--profile', 'bare', '--dsh', home.executable, ...flags])
    writeProfile(home, 'bare', [], [bundle('bystander'), { plugins: { sick: plugin(`throw new Error('broken')`) } }])
    expect(json(await bisect())).toMatchObject({ outcome: 'found', culprits: ['sick'], fixed: true })

    writeProfile(home, 'bare', [], [])
    expect(errorOf(await bisect('--test', 'nmp test')).code).toBe('invalid-arguments')
    expect(json(await bisect('--test', 'node -e "process.exit(3)"')).failure).toContain('exited with 3')
    const hangs = ['--test', 'node -e "setInterval(Date, 1000)"', '--test-timeout-ms', '2000']
    expect(json(await bisect(...hangs)).failure).toContain('took over')
    await expect.poll(programs, { timeout: 60_000 }).toEqual(['node.exe', 'cmd.exe'])
  })
})
