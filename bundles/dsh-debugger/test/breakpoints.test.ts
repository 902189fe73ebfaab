import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bash, callTool, connectMcp, createSession, pluginRow, read, recordSession, Stack } from '@dsh-debugger/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { inTerminal } from './bins.ts'
import { driving } from './driving.ts'
import { census, workbench } from './support.ts'

const stack = new Stack({ plugins: [pluginRow('census'), pluginRow('pause-log')] })
const drive = driving(stack)
const { cli, paused, ended, prompt, startWith, lastMessages } = drive
const exists = (file: string) => existsSync(join(stack.home.workspace, file))
async function resume(sessionId: string, how = {}) {
  const pauseId = (await paused(sessionId)).id
  return stack.call('session_resume', { sessionId, pauseId, ...how })
}
const ourListeners = async () => (await census(stack.host)).listeners.filter((line) => line.endsWith('time-travel'))

beforeAll(() => stack.start())
afterAll(() => stack.stop())

test('from the CLI: pause before a step, see the request, step once, refuse the call', async () => {
  const sessionId = await createSession(stack.host)
  expect(await ourListeners()).toEqual([])
  const { id } = await cli('break', 'set', sessionId, '--step-index', 1)
  expect(await ourListeners()).toHaveLength(4)
  await prompt(sessionId, [{ calls: [bash('echo one')] }, { calls: [bash('touch refused')] }])

  const [pause] = (await cli('break', 'list', sessionId, '--wait-ms', 20_000)).paused
  expect(pause).toMatchObject({ at: 'step', stepIndex: 1, turn: 1, step: 2, breakpointId: id })
  expect(pause.until - pause.since).toBe(600_000)
  expect(pause.request.messages).toEqual([{ source: 'tool', text: 'one\n' }])
  expect(stack.model.stepsOf(sessionId)).toHaveLength(1)
  expect(await inTerminal(stack.home, ['break', 'list'])).toContain(`Breakpoint ${id}, before step 1`)
  const { wire, wireGaps } = await stack.call('session_step', { run: sessionId, stepIndex: 1, wire: true })

  const other = await recordSession(stack.host, stack.model, [
    { prompt: 'Meanwhile', replies: [{ calls: [bash('ls')] }] },
  ])
  expect(await ended(other.sessionId)).toBe('completed')

  await expect(resume(sessionId, { refuse: true })).rejects.toThrow('not paused before a call')
  const stepped = await cli('resume', sessionId, '--step')
  expect(stepped.paused).toMatchObject([{ at: 'call', call: { name: 'bash', args: { command: 'touch refused' } } }])
  // DSH makes its own two fields only as it sends the request.
  const withoutOwn = (body) => JSON.stringify({ ...body, dsh_session_log: undefined, dsh_plugin_packages: undefined })
  expect(withoutOwn(wire)).toBe(withoutOwn(JSON.parse(stack.model.stepsOf(sessionId)[1].raw)))
  expect(wireGaps.map(({ subject }) => subject)).toEqual(['dsh_plugin_packages'])

  await cli('resume', sessionId, stepped.paused[0].id, '--refuse', '--reason', 'Not that file.')
  expect(await ended(sessionId)).toBe('completed')
  expect(lastMessages(sessionId).at(-1).content).toContain('Not that file.')
  expect(exists('refused')).toBe(false)
  expect(stack.host.output).toContain(`paused {"sessionId":"${sessionId}","turn":1,"step":2}`)
  expect(stack.host.output).toContain(`resumed {"sessionId":"${sessionId}","cause":"user"}`)

  expect(await cli('break', 'remove', sessionId, id)).toEqual({ removed: [id] })
  expect(await ourListeners()).toEqual([])
})

test('the start of an id does for the id, and a refusal is said', async () => {
  const sessionId = await createSession(stack.host)
  const short = sessionId.replace('session-', '').slice(0, 8)
  await stack.call('breakpoint_set', { sessionId, tool: 'bash' })
  await prompt(sessionId, [{ calls: [bash('ls')] }])
  const { id } = await paused(sessionId)
  expect(await cli('break', 'set', short, '--tool', 'read')).toMatchObject({ sessionId })
  expect((await cli('break', 'list', short)).paused).toMatchObject([{ sessionId }])
  expect(await inTerminal(stack.home, ['resume', short, id, '--refuse'])).toContain(
    'Refused the call, and resumed at step 0.',
  )
  expect(await ended(sessionId)).toBe('completed')
  expect((await cli('break', 'remove', short)).removed).toHaveLength(2)
  const { rows } = await stack.call('session_show', { run: short, toolName: 'bash' })
  expect(await cli('rerun', short, rows[0].seq)).toMatchObject({ sessionId })
  expect(await cli('fork', short)).toMatchObject({ parentSessionId: sessionId })
  expect(await cli('variants', short)).toMatchObject({ root: sessionId })
})

test('an answer names its pause, so a second or a late one runs nothing', async () => {
  const calls = [bash('touch seen'), bash('touch unseen')]
  const { sessionId } = await startWith({ tool: 'bash' }, [{ calls }])
  const answer = (how) => stack.call('session_resume', { sessionId, ...how })
  const { id: pauseId } = await paused(sessionId)
  for (const refuse of [false, true]) await expect(answer({ refuse })).rejects.toThrow('must name its pause')
  const [next] = (await answer({ pauseId, waitMs: 20_000 })).paused
  for (const refuse of [false, true]) await expect(answer({ pauseId, refuse })).rejects.toThrow('no longer waits')
  expect(await paused(sessionId)).toEqual(next)
  await answer({ pauseId: next.id, refuse: true })
  expect([await ended(sessionId), exists('seen'), exists('unseen')]).toEqual(['completed', true, false])
})

test('by tool and pattern, and on an error or a non-zero exit', async () => {
  const calls = [bash('echo safe'), bash('touch matched'), read('missing.txt'), bash('exit 3')]
  const { sessionId } = await startWith(
    { tool: 'bash', match: '^touch ' },
    calls.map((call) => ({ calls: [call] })),
  )
  expect(await paused(sessionId)).toMatchObject({ at: 'call', stepIndex: 1 })
  expect(exists('matched')).toBe(false)
  await stack.call('breakpoint_set', { sessionId, onError: true })
  const next = async () => (await resume(sessionId, { waitMs: 20_000 })).paused
  expect(await next()).toMatchObject([{ at: 'result', stepIndex: 2, result: { code: 'FS_NOT_FOUND' } }])
  expect(await next()).toMatchObject([{ at: 'result', stepIndex: 3, result: { isError: false, exitCode: 3 } }])
  expect(await next()).toEqual([])
  expect(exists('matched')).toBe(true)
})

test('each of two parallel calls is held, and a retry is not held again', async () => {
  const replies = [{ fail: 503 }, { calls: [read('README.md'), read('check.mjs')] }]
  const { sessionId } = await startWith({ stepIndex: 0 }, replies)
  await paused(sessionId)
  await stack.call('breakpoint_set', { sessionId, tool: 'read', at: 'result' })
  const seen = []
  for (let held; (held = (await resume(sessionId, { waitMs: 20_000 })).paused[0]);) seen.push(held.call.args.file_path)
  expect(seen).toEqual(['README.md', 'check.mjs'])
})

test('a cancel ends a hold, keeps the prompt and runs no held call', async () => {
  const { sessionId, text } = await startWith({ at: 'turn', once: true }, [])
  await paused(sessionId)
  await stack.host.client.cancel(sessionId)
  expect(await ended(sessionId)).toBe('aborted')
  expect(stack.model.stepsOf(sessionId)).toEqual([])

  await stack.call('breakpoint_set', { sessionId, tool: 'bash' })
  await prompt(sessionId, [{ calls: [bash('touch cancelled')] }])
  expect(await paused(sessionId)).toMatchObject({ at: 'call', turn: 2 })
  expect(lastMessages(sessionId).map(({ content }) => content)).toContain(text)
  await stack.host.client.cancel(sessionId)
  expect(await ended(sessionId, 2)).toBe('aborted')
  expect(exists('cancelled')).toBe(false)
  expect(stack.host.output).toContain(`resumed {"sessionId":"${sessionId}","cause":"cancelled"}`)
})

test("the workbench's methods", async () => {
  const rpc = workbench(stack.host)
  const sessionId = await createSession(stack.host)
  const specs = [
    { at: 'turn', turn: 1 },
    { at: 'tool', callId: 'mine', mode: 'post' },
    { at: 'step', seq: 9999 },
  ]
  const ids = []
  for (const spec of specs) ids.push(await rpc('breakpoint.set', { sessionId, spec }))
  expect(await rpc('breakpoint.list', { sessionId })).toMatchObject(
    specs.map((spec, at) => ({ id: ids[at], spec, enabled: true })),
  )
  await prompt(sessionId, [{ calls: [{ ...bash('echo hi'), id: 'mine' }] }])
  for (const id of ids.slice(0, 2)) {
    expect((await paused(sessionId)).breakpointId).toBe(id)
    expect(await rpc('breakpoint.resume', { sessionId })).toBeNull()
    expect(await rpc('breakpoint.remove', { sessionId, id })).toBeNull()
  }
  expect(await ended(sessionId)).toBe('completed')
})

test('a breakpoint at a seq stops once, at the first step from there', async () => {
  const { sessionId } = await startWith({ at: 'call', once: true }, [{ calls: [bash('ls')] }, { calls: [bash('ls')] }])
  await paused(sessionId)
  const [{ seq }] = await drive.rows(sessionId, 'tool')
  await stack.call('breakpoint_set', { sessionId, seq })
  expect((await resume(sessionId, { waitMs: 20_000 })).paused).toMatchObject([{ at: 'step', stepIndex: 1 }])
  await resume(sessionId)
  expect(await ended(sessionId)).toBe('completed')
})

test('what could never stop is refused, and a runaway pattern does not hang the host', async () => {
  const sessionId = await createSession(stack.host)
  const set = (input: object) => stack.call('breakpoint_set', { sessionId, ...input })
  await expect(set({ sessionId: 'nobody' })).rejects.toThrow('no session nobody')
  await expect(set({ match: '(' })).rejects.toThrow('Invalid regular expression')
  await expect(set({ at: 'step', tool: 'bash' })).rejects.toThrow('need at: call')
  await set({ match: '(a+)+$' })
  await prompt(sessionId, [{ calls: [bash(`echo ${'a'.repeat(60)}!`)] }])
  expect(await paused(sessionId)).toMatchObject({ at: 'call' })
  await resume(sessionId)
})

test('a tool that the session does not have is warned of', async () => {
  const sessionId = await createSession(stack.host)
  const warningFor = async (tool: string) => (await stack.call('breakpoint_set', { sessionId, tool })).warning
  expect(await warningFor('bahs')).toBe(
    'The session has no tool named bahs, so this may never stop. Did you mean bash?',
  )
  expect(await warningFor('bash')).toBeUndefined()
})

test('a shutdown ends a hold without running the call, and a saved session takes a breakpoint', async () => {
  const { sessionId } = await startWith({ tool: 'write' }, [
    { calls: [{ name: 'write', args: { file_path: 'at-shutdown', content: 'x' } }] },
  ])
  const atStep = await startWith({ at: 'step' }, [])
  await Promise.all([paused(sessionId), paused(atStep.sessionId)])
  const { exited } = stack.host
  await drive.restart()
  expect(await exited).toEqual([0, null])
  expect(exists('at-shutdown')).toBe(false)
  expect(stack.model.stepsOf(atStep.sessionId)).toEqual([])
  expect((await drive.rows(atStep.sessionId, 'turn'))[0].prompt).toBe(atStep.text)

  expect((await stack.call('breakpoint_set', { sessionId, tool: 'Write' })).warning).toContain('Did you mean write?')
  await stack.call('breakpoint_set', { sessionId, turn: 2 })
  await prompt(sessionId, [])
  expect(await paused(sessionId)).toMatchObject({ turn: 2, stepIndex: 1 })
  await resume(sessionId)
  expect(await ended(sessionId, 2)).toBe('completed')
})

test('a change of config refuses a held call and those behind it, and lets a held step go on', async () => {
  stack.home.writeWorkspace({ 'data.txt': 'kept' })
  const remove = bash('rm data.txt')
  const held = [
    await startWith({ tool: 'bash' }, [{ calls: [remove] }]),
    await startWith({ tool: 'bash' }, [{ calls: [remove, bash('rm -f data.txt')] }]),
    await startWith({ at: 'step' }, []),
  ].map(({ sessionId }) => sessionId)
  await Promise.all(held.map(paused))
  await stack.patch({ id: 'dsh-debugger', config: { breakpointTimeoutMs: 200 } })
  await expect.poll(() => stack.model.stepsOf(held[0])).toHaveLength(2)
  await expect.poll(() => stack.call('breakpoint_list').catch(String)).toMatchObject({ paused: [] })
  expect(await Promise.all(held.map((sessionId) => ended(sessionId)))).toEqual(['completed', 'aborted', 'completed'])
  expect(lastMessages(held[0]).at(-1).content).toContain('nobody let it through')
  expect([exists('data.txt'), await ourListeners()]).toEqual([true, []])
})

test('at its timeout a held step goes on, and a held call is refused', async () => {
  const { sessionId } = await startWith({ at: 'step' }, [])
  expect(await ended(sessionId)).toBe('completed')
  expect(stack.host.output).toContain(`resumed {"sessionId":"${sessionId}","cause":"timeout"}`)
  const call = await startWith({ tool: 'bash' }, [{ calls: [bash('rm data.txt')] }])
  expect([await ended(call.sessionId), exists('data.txt')]).toEqual(['completed', true])
  expect(lastMessages(call.sessionId).at(-1).content).toContain('nobody let it through')
})

test('MCP has the tools only with the token and the grant', async () => {
  const tools = [
    'breakpoint_set',
    'breakpoint_list',
    'breakpoint_remove',
    'session_resume',
    'tool_rerun',
    'session_fork',
    'variant_list',
  ]
  const offered = async (client) =>
    (await client.listTools()).tools
      .map(({ name }) => name)
      .filter((name) => [...tools, 'tool_rerun_answer'].includes(name))
  await drive.configure({})
  const sessionId = await createSession(stack.host)
  await expect(connectMcp(stack.endpoint)).rejects.toThrow(/401|unauthorized|token/i)
  const granted = await connectMcp(stack.endpoint, stack.token)
  expect((await offered(granted)).toSorted()).toEqual(tools.toSorted())
  expect(await callTool(granted, 'breakpoint_set', { sessionId })).toMatchObject({ spec: { at: 'step' } })

  await drive.configure({}, { interventions: { enabled: false } })
  const reader = await connectMcp(stack.endpoint, stack.token)
  expect(await offered(reader)).toEqual([])
  for (const tool of tools)
    await expect(callTool(reader, tool, { sessionId })).rejects.toThrow('mcp.interventions.enabled')
  await Promise.all([granted.close(), reader.close()])
})
