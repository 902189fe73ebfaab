import { execFileSync } from 'node:child_process'
import { globSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLI_BIN, FIX_THE_CART, pluginRow, recordSession, run, runTurn, Stack } from '@dsh-debugger/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { errorOf } from './support.ts'

const stack = new Stack({
  config: { autoCapture: true },
  plugins: [pluginRow('worker-killer')],
  nodeOptions: `--require ${JSON.stringify(join(import.meta.dirname, 'full-folder.cjs'))}`,
})
const data = join(stack.home.dir, 'dsh-debugger')
beforeAll(() => stack.start())
afterAll(() => stack.stop())

const feature = async (wanted) => (await stack.call('debugger_status')).features.find(({ name }) => name === wanted)
const turn = (sessionId, prompt) => runTurn(stack.host, stack.model, sessionId, { prompt, replies: [{ text: 'Yes.' }] })

test('with our data folder full, DSH carries on, each feature says why it is off, and none stays broken', async () => {
  writeFileSync(join(stack.home.dir, 'full'), '')
  const { sessionId } = await recordSession(stack.host, stack.model, FIX_THE_CART)
  const noSpace = new RegExp(`(?=.*no space left)(?=.*${data})`)
  expect(await stack.call('session_perf', { run: sessionId })).toMatchObject({ turns: { steps: 8 } })
  await expect(stack.call('session_fork', { sessionId, stepIndex: 1 })).rejects.toThrow(noSpace)
  for (const name of ['capture', 'attribution']) {
    await expect.poll(() => feature(name)).toMatchObject({ state: 'failed', detail: expect.stringMatching(noSpace) })
    expect(stack.host.output.split(`${name} is off`)).toHaveLength(2)
  }
  await expect.poll(() => globSync('{reports,variants}/*', { cwd: data })).toEqual([])

  rmSync(join(stack.home.dir, 'full'))
  await turn(sessionId, 'Is there room now?')
  await expect.poll(() => feature('capture')).toMatchObject({ state: 'on' })
  await recordSession(stack.host, stack.model, [{ prompt: 'And now?', replies: [{ text: 'Yes.' }] }])
  await expect.poll(() => feature('attribution')).toMatchObject({ state: 'on' })
  expect(await stack.call('session_cache', { run: sessionId })).toMatchObject({ sessionId })
})

// SQLite does not write through `node:fs`, so the kernel refuses its writes. That would stop DSH's own, so no agent runs.
test.runIf(process.platform === 'linux')('a full folder fails the ledger clearly, and search not at all', async () => {
  const limit = (bytes) => execFileSync('prlimit', ['--pid', String(stack.host.pid), `--fsize=${bytes}:`])
  const { sessionId } = await recordSession(stack.host, stack.model, [{ prompt: 'Zebras', replies: [{ text: 'Ok' }] }])
  limit(1024)
  try {
    expect(await stack.call('session_list', { query: 'zebras' })).toMatchObject({
      sessions: [{ sessionId }],
      warnings: [expect.stringContaining('cannot be written')],
    })
  } finally {
    limit('unlimited')
  }
  expect(await stack.call('session_list', { query: 'zebras' })).toMatchObject({ warnings: [] })

  const describe = ['probe', 'describe', '--symptom', 'A wrong sum', '--steps', 'npm test']
  const elsewhere = { cwd: stack.home.dir, env: stack.home.env() }
  expect((await stack.home.cli(describe)).code).toBe(0)
  const refused = await run('prlimit', ['--fsize=1024', process.execPath, CLI_BIN, ...describe], elsewhere)
  expect(errorOf(refused).message).toMatch(/^The ledger .* cannot be used/)
  expect((await stack.home.cli(['probe', 'show'])).stdout).toContain('A wrong sum')
})

test('a killed worker fails the call that it held, and the next call starts another', async () => {
  const kill = async (when) => (await fetch(`${stack.host.url}/kill-workers/${when}`)).json()
  const { sessionId } = await recordSession(stack.host, stack.model, [{ prompt: 'Hello', replies: [{ text: 'Ok' }] }])
  const perf = () => stack.call('session_perf', { run: sessionId })
  await expect.poll(() => globSync(`reports/${sessionId}.json`, { cwd: data })).toHaveLength(1)
  await perf()

  // The other is the watch for stalls.
  expect(await kill('now')).toBe(2)
  expect(await perf()).toMatchObject({ turns: { steps: 1 } })
  expect(await kill('at-work')).toBe(1)
  await expect(perf()).rejects.toThrow('The log reader stopped: it exited with code 1. Try again.')
  await turn(sessionId, 'Are you there?')
  expect(await perf()).toMatchObject({ turns: { steps: 2 } })
})

test('with our data folder unwritable, then corrupt, DSH carries on and each feature says what it lacks', async () => {
  // Root may write to a read-only folder, but not under a file.
  rmSync(data, { recursive: true, force: true })
  writeFileSync(data, '')
  const { sessionId } = await recordSession(stack.host, stack.model, FIX_THE_CART)
  const input = { run: sessionId }

  expect(await stack.call('session_perf', input)).toMatchObject({ turns: { steps: 8 } })
  expect((await stack.call('session_list')).sessions[0]).toMatchObject({ sessionId })
  await expect(stack.call('session_fork', { sessionId, stepIndex: 1 })).rejects.toThrow(data)
  await expect.poll(() => feature('capture')).toMatchObject({ state: 'failed', detail: expect.stringContaining(data) })

  rmSync(data)
  for (const folder of ['reports', 'variants', 'attribution', 'crashes']) {
    mkdirSync(join(data, folder), { recursive: true })
    for (const extension of ['json', 'jsonl']) writeFileSync(join(data, folder, `${sessionId}.${extension}`), '\0{"ver')
  }
  writeFileSync(join(data, 'session-index.sqlite'), 'not a database')
  expect((await stack.call('session_list')).sessions[0]).toMatchObject({ sessionId })
  for (const name of ['session_diagnose', 'session_cache'])
    expect(await stack.call(name, input)).toMatchObject({ sessionId })
  expect((await stack.call('cordis_findings')).findings.filter(({ severity }) => severity !== 'info')).toEqual([])
  await recordSession(stack.host, stack.model, FIX_THE_CART)
  expect(stack.host.running).toBe(true)
})
