import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { cordisDebug, inTerminal, startBin } from './bins.ts'
import { errorOf, json } from './support.ts'

async function setCrowd(stack, size: number) {
  const row = { id: 'crowd', name: join(import.meta.dirname, 'plugins/crowd.mjs'), config: { size } }
  await (size ? stack.patch({ insert: [row] }) : stack.patch())
  const listeners = async () => (await stack.call('cordis_inspect_event', { name: 'crowd/hello' })).listenerCount
  await expect.poll(listeners).toBe(size)
}

const ownerOf = async (stack) => (await stack.call('cordis_waterfall_experiment_status')).owner.kind

test('snapshot has every section, and leaves no session open', async ({ stack }) => {
  const snapshot = json(await stack.home.cli(['snapshot']))
  expect(snapshot.fibers.window).toMatchObject({ returned: 100, truncated: true })
  expect(Object.values(snapshot)).not.toContain(null)
  const { debugSessionId } = snapshot.session
  await expect(stack.call('cordis_debug_snapshot', { debugSessionId })).rejects.toThrow(/session/)
  expect(await inTerminal(stack.home, ['snapshot'])).toMatch(/^Fibers: 8 of \d+/m)
})

test('watch reports what comes next, not what has been; Ctrl-C ends it', async ({ stack }) => {
  onTestFinished(() => setCrowd(stack, 0))
  await setCrowd(stack, 1)
  const before = Date.now()
  const { outcome, observation } = json(await stack.home.cli(['watch', '--event', 'crowd/tick']))
  expect([outcome, observation.event]).toEqual(['found', 'crowd/tick'])
  expect(observation.observedAt).toBeGreaterThan(before)
  expect(json(await stack.home.cli(['watch', '--event', 'never', '--timeout', '50'])).outcome).toBe('timeout')

  const watching = startBin(stack.home, ['watch', '--event', 'never', '--timeout', '60000'], { terminal: true })
  await expect.poll(() => watching.stderr).toContain('Waiting for never')
  watching.child.kill('SIGINT')
  expect(await watching.finished).toMatchObject({ code: 1, stderr: expect.stringContaining('"interrupted"') })
})

test('compare reads a baseline of 2,000 fibers, however it was saved', async ({ stack }) => {
  onTestFinished(() => setCrowd(stack, 0))
  await setCrowd(stack, 2000)
  const file = join(stack.home.root, 'baseline.json')
  const printed = json(await stack.home.cli(['checkpoint', '--output', file]))
  const saved = readFileSync(file, 'utf8')
  expect(JSON.parse(saved)).toEqual(printed)
  expect(printed.fibers.length).toBeGreaterThan(2000)

  const compare = ['compare', '--baseline', file]
  for (const encoding of ['utf16le', 'utf8']) {
    writeFileSync(file, `\uFEFF${saved.replaceAll('\n', '\r\n')}\r\n`, encoding)
    expect(json(await stack.home.cli([...compare, '--exit-code'])).changed).toBe(false)
  }

  await setCrowd(stack, 1)
  expect(json(await cordisDebug(stack.home, compare)).changed).toBe(true)
  expect((await stack.home.cli(compare)).code).toBe(0)
  expect((await stack.home.cli([...compare, '--exit-code'])).code).toBe(2)
  expect(await inTerminal(stack.home, compare)).toMatch(/crowd\/hello +crowd-member +2000 +1 +-1999/)
})

test('a scoped checkpoint is small, and a baseline that is not whole is refused', async ({ stack }) => {
  const checkpoint = json(await stack.home.cli(['checkpoint', '--events', 'agent/pre-step']))
  expect(checkpoint.events.map(({ name }) => name)).toEqual(['agent/pre-step'])
  const cases = [
    ['', 'is empty'],
    [JSON.stringify(checkpoint).slice(0, 50), 'cut short'],
    ['[]', 'not a checkpoint'],
    [JSON.stringify({ ...checkpoint, capturedAt: 1 }), 'digest'],
  ]
  const file = join(stack.home.root, 'bad.json')
  for (const [content, reason] of cases) {
    writeFileSync(file, content)
    const error = errorOf(await stack.home.cli(['compare', '--baseline', file]))
    expect(error).toEqual({ code: 'invalid-baseline', message: expect.stringContaining(reason) })
  }
})

test('profile starts and stops, or says that it is busy', async ({ stack }) => {
  const result = json(await cordisDebug(stack.home, ['profile', '--ttl', '5000']))
  expect(result).toEqual({
    start: expect.objectContaining({ outcome: 'started' }),
    stop: expect.objectContaining({ outcome: 'stopped' }),
  })
  await stack.call('cordis_profiler_enable')
  onTestFinished(() => stack.call('cordis_profiler_disable'))
  expect(json(await cordisDebug(stack.home, ['profile', '--ttl', '5000'])).outcome).toBe('busy')
  expect(await ownerOf(stack)).toBe('human')
})

test('profile --hold lists the slowest listener, however it ends', async ({ stack }) => {
  onTestFinished(() => setCrowd(stack, 0))
  await setCrowd(stack, 1)
  const endings = [
    (child) => child.stdin.write('\n'),
    (child) => child.kill('SIGINT'),
    () => stack.call('cordis_profiler_disable'),
  ]
  for (const end of endings) {
    const holding = startBin(stack.home, ['profile', '--hold'], { terminal: true })
    await expect.poll(() => holding.stderr).toContain('Press Enter')
    await expect.poll(async () => (await stack.call('cordis_profiler_totals')).listeners.length).toBeGreaterThan(0)
    await end(holding.child)
    const { code, stdout } = await holding.finished
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^Slowest.*\nPlugin.*\ncrowd +crowd\/tick/)])
    expect(await ownerOf(stack)).toBe('none')
  }
  const { totals } = json(await stack.home.cli(['profile', '--hold', '--ttl', '400']))
  expect(totals.listeners[0].event).toBe('crowd/tick')
})

test('dsh-cordis-debug prints one JSON line in a terminal too, and keeps to its error codes', async ({
  stack,
  home,
}) => {
  const env = { DSH_CORDIS_DEBUG_ENDPOINT: stack.endpoint, DSH_CORDIS_DEBUG_TOKEN: stack.token }
  for (const args of [
    ['targets'],
    ['event', 'session/event'],
    ['fiber', '--name', 'dsh-debugger'],
    ['watch', '--timeout=0'],
  ]) {
    const { code, stdout, stderr } = await cordisDebug(home, args, env)
    expect([code, stdout, stderr]).toEqual([0, `${JSON.stringify(JSON.parse(stdout))}\n`, ''])
  }
  const refusals = [
    [['targets'], {}, 'invalid-connection-config'],
    [['targets', '--token=not-the-token'], env, 'command-failed'],
    [['targets', '--endpoint', `http://127.0.0.1:${await freePort()}/mcp`], env, 'command-failed'],
    [['compare', '--baseline', stack.token], env, 'invalid-baseline'],
    [['compare', '--baseline', 'x', '--exit-code'], env, 'invalid-arguments'],
    [[stack.token], env, 'invalid-arguments'],
    [['doctor', '--profile', 'web'], {}, 'bootstrap-failed'],
  ]
  for (const [args, given, code] of refusals) {
    const error = errorOf(await cordisDebug(home, args, given))
    expect(error.code, String(args)).toBe(code)
    expect(error.message).not.toContain(stack.token)
  }
})
