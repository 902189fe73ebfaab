import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { BASKET_BUG, callTool, CLI_BIN, connectStdio, MEDIAN_BUG, waitFor } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { startBin } from './bins.ts'
import { errorOf, isListening, json, stopAtEnd } from './support.ts'

const read = (path) => readFileSync(path, 'utf8')
const flagsOf = (input) =>
  Object.entries(input).flatMap(([key, value]) => [
    `--${key}`,
    ...[value].flat().map((item) => (typeof item === 'string' ? item : JSON.stringify(item))),
  ])

test('a Python bug goes from symptom to clean tree on the command line, with no DSH', async ({ home }) => {
  const { file, source, fix, report, plan, verdicts } = BASKET_BUG
  const path = join(home.workspace, file)
  home.writeWorkspace({ [file]: source })
  chmodSync(path, 0o751)
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd: home.workspace, encoding: 'utf8', stdio: 'pipe' })
  const probe = (stage, input = {}) => home.cli(['probe', stage, ...flagsOf(input)])
  run('git', 'init')

  json(await probe('describe', report))
  json(await probe('hypothesize', plan))
  const { configFile } = json(await probe('authorize')).collector
  stopAtEnd(configFile)
  const { controlUrl, ingestToken } = JSON.parse(read(configFile))
  json(await probe('instrument'))
  run('git', 'add', '.')
  expect(run('python3', file)).toBe("['tea', 'rice']\n")
  expect(errorOf(await probe('reproduce')).code).toBe('probe-refused')
  json(await probe('reproduce', { answer: 'reproduced' }))
  expect(json(await probe('snapshot')).events.map(({ data }) => data.basket)).toEqual([[], ['tea']])
  json(await probe('classify', { verdicts }))
  json(await probe('decide', { outcome: 'evidence_sufficient' }))
  writeFileSync(path, read(path).replace(...fix))
  expect(run('python3', file)).toBe("['rice']\n")
  json(await probe('validate', { answer: 'fixed' }))
  for (const command of ['cleanup', 'check'])
    expect(await probe(command)).toMatchObject({ code: 2, stdout: expect.stringContaining('staged') })
  run('git', 'add', '.')
  expect(json(await probe('cleanup'))).toMatchObject({
    status: 'resolved',
    diff: expect.stringContaining(`+${fix[1]}`),
  })
  expect([read(path), statSync(path).mode & 0o777]).toEqual([source.replace(...fix), 0o751])
  expect(readdirSync(home.workspace)).toEqual(['.git', file])
  expect([existsSync(dirname(configFile)), await isListening(controlUrl)]).toEqual([false, false])

  expect((await probe('check')).code).toBe(0)
  home.writeWorkspace({ '.env': `T=${ingestToken}` })
  const leaked = await probe('check')
  expect([leaked.code, leaked.stdout.includes(ingestToken)]).toEqual([2, false])
})

test('the collector prints result lines, can be followed, and keeps what it accepted through a kill', async ({
  home,
}) => {
  const folder = join(home.root, 'collector')
  const server = startBin(home, ['probe', 'serve', '--session-directory', folder])
  onTestFinished(() => server.child.kill())
  const config = join(folder, 'config.json')
  const { controlUrl, ingestToken, adminToken, sessionId } = await waitFor(
    'the config',
    async () => existsSync(config) && JSON.parse(read(config)),
  )
  const probe = (command) => home.cli(['probe', command, '--config', config])
  expect((await probe('status')).stdout).toMatch(/^RESULT: DEBUG_SERVER_RUNNING\n/)
  const follower = startBin(home, ['probe', 'read', '--config', config, '--follow', '--kind', 'note'])
  let followed = ''
  follower.child.stdout.on('data', (chunk) => (followed += chunk))
  await fetch(`${controlUrl}/v1/events`, {
    method: 'POST',
    headers: { authorization: `Bearer ${ingestToken}`, 'content-type': 'application/json' },
    body: JSON.stringify(
      ['probe', 'note'].map((kind) => ({ schemaVersion: 1, sessionId, kind, label: 'a', timestamp: '2026-01-01' })),
    ),
  })
  await expect.poll(() => followed, { timeout: 20_000 }).toMatch(/^EVENT: .*"sequence":2/)
  server.child.kill('SIGKILL')
  const { stdout } = await server.finished
  expect(stdout.match(/^\w+/gm).join(' ')).toBe(
    'RESULT SESSION_ID BIND_ADDRESS PORT CONTROL_URL INGEST_URL PID CONFIG_FILE',
  )
  expect(stdout).not.toMatch(new RegExp(`${ingestToken}|${adminToken}`))
  expect(read(join(folder, 'events.jsonl')).trim().split('\n')).toHaveLength(2)
  expect((await follower.finished).code).toBe(1)
  expect(await probe('stop')).toMatchObject({ code: 1, stdout: expect.stringContaining('DEBUG_SERVER_UNREACHABLE') })
  chmodSync(config, 0o644)
  expect((await probe('read')).stdout).toMatch(/DEBUG_READ_ERROR\n.*chmod 600/)
})

test('a write that fails is answered 500 and counted, and spoils no later event', async ({ home }) => {
  const folder = join(home.root, 'collector')
  const serve = [process.execPath, CLI_BIN, 'probe', 'serve', '--session-directory', folder]
  const server = spawn('bash', ['-c', 'ulimit -f 2 && exec "$@"', 'bash', ...serve], { env: home.env() })
  onTestFinished(() => server.kill())
  await once(server.stdout, 'data')
  const config = join(folder, 'config.json')
  const { controlUrl, ingestToken, sessionId } = JSON.parse(read(config))
  const statuses = []
  for (const data of ['x '.repeat(1500), 'small']) {
    const { status } = await fetch(`${controlUrl}/v1/events`, {
      method: 'POST',
      headers: { authorization: `Bearer ${ingestToken}`, 'content-type': 'application/json' },
      body: JSON.stringify({ schemaVersion: 1, sessionId, kind: 'probe', label: 'a', timestamp: '2026-01-01', data }),
    })
    statuses.push(status)
  }
  expect(statuses).toEqual([500, 202])
  expect(JSON.parse(read(join(folder, 'events.jsonl')))).toMatchObject({ sequence: 1, data: 'small' })
  expect((await home.cli(['probe', 'read', '--config', config])).stdout).toMatch(
    /DEBUG_EVENT_STORAGE_FAILED[^]*REJECTED_EVENTS: 1\nSTORAGE_FAILURES: 1/,
  )
})

test('an MCP client with no DSH gets the stages, and its user is asked by elicitation', async ({ home }) => {
  const { file, source, report, plan } = MEDIAN_BUG
  home.writeWorkspace({ [file]: source })
  const server = { command: process.execPath, args: [CLI_BIN, 'probe', 'mcp'], cwd: home.workspace, env: home.env() }
  const { client } = await connectStdio(server, () => ({ answer: 'revise' }))
  onTestFinished(() => client.close())
  expect((await client.listTools()).tools).toHaveLength(12)
  await callTool(client, 'probe_describe', report)
  await callTool(client, 'probe_hypothesize', { ...plan, probes: [{ ...plan.probes[0], highRisk: true }] })
  expect((await callTool(client, 'probe_authorize', { answer: 'approve' })).answer).toEqual({
    choice: 'revise',
    via: 'elicitation',
  })
})

const inNamespace = (...command) =>
  spawnSync(
    'unshare',
    ['-rn', 'sh', '-c', 'ip link set lo up && ip address add 10.9.8.7/32 dev lo && exec "$@"', 'sh', ...command],
    { encoding: 'utf8' },
  )

test.skipIf(inNamespace('true').status !== 0)(
  'a remote target must pass the connectivity check, and can only send',
  () => {
    const { stdout, stderr } = inNamespace(process.execPath, join(import.meta.dirname, 'remote-probe-target.ts'))
    expect(stderr).toBe('')
    expect(JSON.parse(stdout)).toEqual([expect.stringContaining('No debug-connectivity-check'), 'analyzing', 401])
  },
)
