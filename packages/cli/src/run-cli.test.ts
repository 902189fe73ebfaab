import { afterEach, expect, test, vi } from 'vitest'
import { runCli } from './run-cli.ts'
import { StatusLine } from './status-line.ts'

afterEach(() => vi.restoreAllMocks())

async function run(argv: string[], { exitCode = undefined, handler = async () => ({ count: 1 }) } = {}) {
  const printed = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'])
    vi.spyOn(process[name], 'write').mockImplementation((text, done) => ((printed[name] += text), done?.(), true))
  const inputSchema = { properties: { wire: { type: 'boolean' } } }
  const operation = { name: 'demo', command: 'demo', summary: 'Demo.', needs: 'terminal', inputSchema }
  const app = {
    name: 'app',
    version: '0',
    operations: [{ ...operation, exitCode, printsRaw: true }],
    definition: async () => ({
      found: { when: ({ count }) => count > 0 },
      raw: (_, { wire }) => (wire ? 'a,b' : undefined),
    }),
    callLocal: (_name, _input, call) => handler(call),
    resolveHome: async () => '/home',
  }
  return { code: await runCli(app, ['demo', ...argv]), ...printed }
}

test.for([
  ['always', [], 1, 2],
  ['always', [], 0, 0],
  ['on-request', [], 1, 0],
  ['on-request', ['--exit-code'], 1, 2],
  ['on-request', ['--exit-code'], 0, 0],
])('exit code %s, with %j and %i found, is %i', async ([exitCode, argv, count, code]) => {
  const finished = await run(argv, { exitCode, handler: async () => ({ count }) })
  expect(finished).toEqual({ code, stdout: `{"count":${count}}\n`, stderr: '' })
})

test('raw text is printed as it is, unless JSON is asked for', async () => {
  expect((await run(['--wire'])).stdout).toBe('a,b')
  expect((await run(['--wire', '--json'])).stdout).toBe('{"count":1}\n')
})

test('a command that answers early prints once', async () => {
  const handler = ({ commandLine }) => commandLine.answerNow({ url: 'early' }).then(() => ({ url: 'late' }))
  expect((await run([], { handler })).stdout).toBe('{"url":"early"}\n')
})

test('progress is drawn at a bounded rate, ends on the latest, and is erased', async () => {
  const drawn: string[] = []
  const line = new StatusLine({ columns: 60, write: (text) => drawn.push(text) })
  for (let done = 0; done <= 50; done++) line.show({ message: 'Reading', done, total: 100 })
  await expect.poll(() => drawn.at(-1)).toContain('██████████░░░░░░░░░░ 50/100 Reading')
  expect(drawn.length).toBeLessThan(10)
  line.clear()
  expect(drawn.at(-1)).toBe('\r\u001b[2K')
})
