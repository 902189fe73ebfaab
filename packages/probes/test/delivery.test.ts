import { execFile, execFileSync, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { MEDIAN_BUG } from '@dsh-debugger/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { investigating } from './investigating.ts'

const { file, plan } = MEDIAN_BUG
const [PROBE] = plan.probes
const PATIENTLY = { timeout: 30_000 }

test('a burst arrives whole from a process that is killed at once, and no probe throws', async () => {
  const { home, call, instrumented, collectors } = await investigating()
  home.writeWorkspace({
    'a.ts': "for (let i: number = 0; i < 900; i++) {\n  void i\n}\nprocess.kill(process.pid, 'SIGKILL')\n",
    'a.py': 'import os\nfor i in range(900):\n  pass\nos._exit(0)\n',
  })
  const fields = { i: 'i', bad: 'missing.x' }
  await instrumented({
    probes: [
      { ...PROBE, file: 'a.ts', line: 2, fields },
      { ...PROBE, file: 'a.py', line: 3, fields },
    ],
  })
  const run = (program, name) => execFileSync(program, [name], { cwd: home.workspace, encoding: 'utf8' })
  expect(() => run(process.execPath, 'a.ts')).toThrow(expect.objectContaining({ signal: 'SIGKILL', stderr: '' }))
  run('python3', 'a.py')
  const events = () => readFileSync(collectors[0].config.eventsFile, 'utf8').trim().split('\n')
  await expect.poll(() => events().length, { timeout: 20_000 }).toBe(1800)
  expect(new Set(events().map((line) => JSON.parse(line).data.bad))).toEqual(
    new Set(['[threw ReferenceError]', '[threw NameError]']),
  )

  collectors[0].stop()
  rmSync(collectors[0].config.sessionDirectory, { recursive: true })
  expect([run('python3', 'a.py'), run(process.execPath, file)]).toEqual(['', '2\n'])
  expect((await call('cleanUp', { abort: true })).result).toBe('CLEANUP_COMPLETE')
})

const PROGRAMS = [
  {
    language: 'Node',
    command: [process.execPath, 'a.mjs'],
    loop: (n) => `for (let i = 0; i < ${n}; i++) {\n  void i\n}\n`,
    big: "'x '.repeat(30000)",
  },
  {
    language: 'Python',
    command: ['python3', 'a.py'],
    loop: (n) => `for i in range(${n}):\n  pass\n`,
    big: "'x ' * 30000",
  },
]

async function probed({ command, loop }, count, fields = { i: 'i' }) {
  const it = await investigating()
  it.home.writeWorkspace({ [command[1]]: loop(count) })
  await it.instrumented({ probes: [{ ...PROBE, file: command[1], line: 2, fields }] })
  const temp = join(it.home.root, 'temp')
  mkdirSync(temp)
  const run = ([program, ...args], env = {}) =>
    promisify(execFile)(program, args, { cwd: it.home.workspace, env: { ...process.env, TMPDIR: temp, ...env } })
  const { config } = it.collectors[0]
  const health = async () =>
    (await fetch(`${config.controlUrl}/health`, { headers: { authorization: `Bearer ${config.adminToken}` } })).json()
  return { config, run, health, temp }
}

const AS_PROCESS_ONE = ['unshare', '--map-root-user', '--pid', '--fork']
const hasContainers = spawnSync(AS_PROCESS_ONE[0], [...AS_PROCESS_ONE.slice(1), 'true']).status === 0

test.skipIf(!hasContainers).for(PROGRAMS)('$language delivers from a container that ends with it', async (program) => {
  const { run, health } = await probed(program, 3)
  await run([...AS_PROCESS_ONE, ...program.command])
  expect(await health()).toMatchObject({ eventCount: 3, rejectedEvents: 0 })
})

test.for(PROGRAMS)('$language follows DEBUG_URL, and sends again over a connection that broke', async (program) => {
  const { config, run, temp } = await probed(program, 3)
  const taken = []
  let connections = 0
  const relay = createServer(async (request, response) => {
    if (!connections++) return request.destroy()
    taken.push(...(await json(request)).map(({ data }) => [request.headers.authorization, data.i]))
    response.writeHead(202).end()
  })
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void relay.close())
  const DEBUG_URL = `http://127.0.0.1:${relay.address().port}`
  await run(program.command, { DEBUG_URL, DEBUG_SESSION_ID: config.sessionId, DEBUG_INGEST_TOKEN: 'other' })
  await expect.poll(() => taken, PATIENTLY).toEqual([0, 1, 2].map((i) => ['Bearer other', i]))
  expect(readdirSync(temp)).toEqual([])
})

test.for(PROGRAMS)('$language stops spooling at its limit, and the loss counts', async (program) => {
  const { run, health } = await probed(program, 500, { text: program.big })
  await run(program.command)
  await expect.poll(async () => (await health()).rejectedEvents, PATIENTLY).toBeGreaterThan(0)
  expect((await health()).eventCount).toBeLessThan(400)
})
