import { once } from 'node:events'
import { existsSync, globSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { bash, createSession, runTurn, Stack, subagentsEnded, waitFor } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { afterAll, beforeAll, expect } from 'vitest'
import { inTerminal } from './bins.ts'
import { driving } from './driving.ts'
import { errorOf } from './support.ts'

const stack = new Stack({ config: { rerunToolPolicy: 'sandbox' } })
const drive = driving(stack)
const { cli, rows } = drive
const data = join(stack.home.dir, 'dsh-debugger')
const reached: string[] = []
const service = createServer((request, response) => (reached.push(request.url), response.end()))
const url = (path: string) => `http://127.0.0.1:${service.address().port}${path}`
const post = (path: string) => bash(`node -e 'fetch("${url(path)}").catch(() => console.log("no network"))'`)
let sessionId: string, seq: number

function fork(name: string, calls: object[], more = {}) {
  stack.model.script(name, [{ calls }])
  return stack.call('session_fork', { sessionId, instruction: name, wait: true, ...more })
}

async function answerRerun(allow: boolean) {
  const pending = await waitFor('the question', async () => (await stack.call('breakpoint_list')).approvals[0])
  await stack.call('tool_rerun_answer', { id: pending.id, allow })
  return pending
}

beforeAll(async () => {
  await Promise.all([stack.start(), once(service.listen(0, '127.0.0.1'), 'listening')])
  stack.home.writeWorkspace({ '.env': 'KEY=made-up' })
  sessionId = await createSession(stack.host)
  await runTurn(stack.host, stack.model, sessionId, { prompt: 'Deploy.', replies: [{ calls: [post('/source')] }] })
  ;[{ seq }] = await rows(sessionId, 'tool')
})
afterAll(() => (service.close(), stack.stop()))

test('a rerun has no network, unless a person approves that', async ({ sandbox: _needed }) => {
  expect(await cli('rerun', sessionId, seq)).toMatchObject({ newResult: { contentPreview: 'no network\n' } })
  const rerun = () => stack.call('tool_rerun', { sessionId, seq, args: post('/rerun').args, allowNetwork: true })
  const [refusal, question] = await Promise.all([rerun().catch(String), answerRerun(false)])
  expect([refusal, question.reachesNetwork]).toEqual([expect.stringContaining('Nothing was run'), true])
  expect(reached).toEqual(['/source'])
  await Promise.all([rerun(), answerRerun(true)])
  expect(reached.splice(0)).toEqual(['/source', '/rerun'])
})

test("a fork's commands, web tools and subagents have no network, and its source keeps it", async ({
  sandbox: _needed,
}) => {
  // It moves only once the fork is idle.
  const { promise: after, resolve: wake } = Promise.withResolvers<void>()
  stack.model.script('Deploy for me.', [{ after, calls: [post('/subagent')] }])
  const delegate = {
    name: 'subagent',
    args: { description: 'Deploy', prompt: 'Deploy for me.' },
  }
  const fetchPage = { name: 'web_fetch', args: { url: url('/web') } }
  const held = await fork('Try all ways.', [post('/shell'), fetchPage, delegate], { pause: true, inPlace: true })
  await runTurn(stack.host, stack.model, sessionId, {
    prompt: 'Meanwhile.',
    replies: [{ calls: [post('/meanwhile')] }],
  })
  await stack.call('session_resume', { sessionId: held.id })
  await expect.poll(async () => (await rows(held.id, 'turn')).at(-1).reason).toBe('completed')
  const results = (await rows(held.id, 'tool')).slice(-3).map(({ result }) => result.contentPreview)
  expect(results.slice(0, 2)).toEqual(['no network\n', expect.stringContaining('has no network')])
  wake()
  await subagentsEnded(stack.host, held.id)
  const told = stack.model.requests.flatMap(({ sessionId: id, body }) => (id === held.id ? [] : body.messages))
  expect(told.filter(({ content }) => content === 'no network\n')).toHaveLength(1)
  expect(reached.splice(0)).toEqual(['/meanwhile'])
  await drive.prompt(held.id, [{ calls: [post('/prompted')] }])
  await expect.poll(() => reached.splice(0)).toEqual(['/prompted'])

  expect(await fork('Really deploy.', [post('/allowed')], { allowNetwork: true })).toMatchObject({ offline: false })
  expect(reached.splice(0)).toEqual(['/allowed'])
})

test('a copy expires once its fork has rested, and what the fork wrote is kept', async () => {
  const inUse = await fork('Recent.', [bash('true')], { allowNetwork: true })
  const longAgo = (days: number) => new Date(Date.now() - days * 86_400_000)
  utimesSync(dirname(inUse.workspace.path), longAgo(8), longAgo(8))
  const old = join(data, 'workspaces/session-gone')
  mkdirSync(join(old, 'shop/src'), { recursive: true })
  for (const [name, days] of Object.entries({ '.env': 30, 'src/copied.js': 30, 'src/fix.js': 7.5 })) {
    writeFileSync(join(old, 'shop', name), name)
    utimesSync(join(old, 'shop', name), longAgo(days), longAgo(days))
  }
  utimesSync(old, longAgo(8), longAgo(8))
  await drive.configure({ rerunToolPolicy: 'sandbox' })
  await expect.poll(() => existsSync(old)).toBe(false)
  expect(globSync('fork-work/**/{*.js,.env}', { cwd: data })).toEqual(['fork-work/session-gone/shop/src/fix.js'])
  expect(readFileSync(join(inUse.workspace.path, '.env'), 'utf8')).toBe('KEY=made-up')
})

test('where the network cannot be closed, a rerun and a fork ask first', async () => {
  await stack.host.client.command(sessionId, '/permission danger-full-access')
  const refused = errorOf(await stack.home.cli(['fork', sessionId, '0']))
  expect(refused).toEqual({ code: 'network-open', message: expect.stringMatching(/full access.*--allow-network/) })
  await stack.host.client.command(sessionId, '/permission workspace-write')

  writeFileSync(join(stack.home.bin, 'bwrap'), '#!/bin/sh\nwhile [ "$1" != -- ]; do shift; done\nshift\nexec "$@"\n', {
    mode: 0o755,
  })
  await expect(fork('Unconfined.', [post('/fork')])).rejects.toThrow('cannot keep commands off the network')
  const [refusal] = await Promise.all([stack.call('tool_rerun', { sessionId, seq }).catch(String), answerRerun(false)])
  expect(refusal).toContain('cannot keep commands off the network')
  expect(reached).not.toContain('/fork')
})

test('storage shows all that is stored, and clears it', async () => {
  const env = { XDG_CACHE_HOME: join(stack.home.root, 'cache') }
  const storage = async (...args) => JSON.parse((await stack.home.cli(['storage', ...args], env)).stdout).stored
  await stack.host.stop()
  writeFileSync(join(data, 'from-a-later-release.json'), '{}')
  const listed = await storage()
  expect(listed.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['workspaces', 'fork-work', 'variants', 'attribution', 'from-a-later-release']),
  )
  expect(await inTerminal(stack.home, ['storage'])).toContain('dsh-debugger storage --clear')
  expect(errorOf(await stack.home.cli(['storage', '--clear', '--only', 'workspace'], env)).message).toContain(
    'workspaces',
  )
  expect(await storage('--clear', '--only', 'workspaces')).toMatchObject([{ kind: 'workspaces', cleared: true }])
  expect(await storage('--clear')).toHaveLength(listed.length - 1)
  expect([await storage(), globSync('*', { cwd: data })]).toEqual([[], []])
  expect(stack.home.sessionFiles(sessionId)).toHaveLength(1)
})
