import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  bash,
  createSession,
  OUTGROWS_THE_CONTEXT,
  read,
  recordSession,
  runTurn,
  savedLog,
  Stack,
  succeeded,
} from '@dsh-debugger/testkit'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { inTerminal } from './bins.ts'
import { driving } from './driving.ts'
import { errorOf, workbench, timeless } from './support.ts'

const stack = new Stack({ config: { maxWorkspaceCopyMb: 1 } })
const drive = driving(stack)
const { cli, paused, ended, rows, lastMessages, listed } = drive
const { workspace } = stack.home
const made: string[] = []
let source: string, file: string, bytes: Buffer

async function fork(input: object) {
  const variant = await stack.call('session_fork', { sessionId: source, wait: true, ...input })
  made.push(variant.id)
  return variant
}
const firstRequest = (id: string) => stack.model.stepsOf(id)[0]
const prompts = (id: string) =>
  lastMessages(id).flatMap(({ role, content }) => (role === 'user' && /^\w+\.$/.test(content) ? [content] : []))

beforeAll(async () => {
  await stack.start()
  const turns = [
    {
      prompt: 'First.',
      replies: [{ calls: [read(join(workspace, 'README.md'))] }, { calls: [read('nope')] }, { text: 'Read.' }],
    },
    { prompt: 'Second.', replies: [{ text: 'Two.' }] },
    { prompt: 'Third.', replies: [{ text: 'Three.' }] },
  ]
  ;({ sessionId: source, file } = await recordSession(stack.host, stack.model, turns))
  bytes = readFileSync(file)
  for (const { prompt } of turns) stack.model.script(prompt, [])
})
afterAll(() => stack.stop())

test.for([0, 1, 2, 3])(
  'with no change, a fork at step %i sends the very request that its source did',
  async (stepIndex) => {
    const variant = await fork({ stepIndex, inPlace: true })
    expect(variant).toMatchObject({
      status: 'live',
      activity: 'idle',
      workspace: { mode: 'in-place', path: workspace },
    })
    expect(variant.note).toMatch(/in place.*not rolled back/)
    expect(timeless(firstRequest(variant.id).body)).toEqual(timeless(stack.model.stepsOf(source)[stepIndex].body))
    expect((await stack.host.client.workspace(stack.home.workspace)).sessionIds).toContain(variant.id)
  },
)

test('a fork that went on with no message passes check, and replays', async () => {
  const { id } = await fork({ stepIndex: 2 })
  expect(await cli('check', id)).toMatchObject({ problems: [] })
  expect(await cli('replay', id)).toMatchObject({ matched: true })
})

test('an instruction mid-turn, on a copy: paths lead to the copy, and the source is out of reach', async () => {
  stack.model.script('Write.', [{ calls: [bash('echo x > new.txt')] }, { calls: [bash(`touch ${workspace}/leak`)] }])
  const variant = await cli('fork', source, 1, '--instruction', 'Write.', '--label', 'Writer', '--wait')
  made.push(variant.id)
  const copy = join(stack.home.dir, 'dsh-debugger/workspaces', variant.id, 'workspace')
  expect(variant).toMatchObject({ stepIndex: 1, parentSessionId: source, workspace: { mode: 'copy', path: copy } })
  expect(variant.note).toMatch(/on a copy.*not rolled back/)
  expect(prompts(variant.id)).toEqual(['First.', 'Write.'])
  expect(firstRequest(variant.id).raw).toContain(`${copy}/README.md`)
  expect(firstRequest(variant.id).raw).not.toContain(workspace)
  expect(lastMessages(variant.id).at(-1).content).toContain(`works on a copy, in ${copy}`)
  expect(readdirSync(copy)).toContain('new.txt')
  expect(readdirSync(workspace).toSorted()).toEqual(['README.md', 'check.mjs', 'src'])
  const entry = (await listed()).find(({ sessionId }) => sessionId === variant.id)
  expect(entry).toMatchObject({ blank: false, projections: { values: { title: 'Writer' } } })
  expect((await stack.call('session_diff', { base: source, head: variant.id })).firstDivergence.headIndex).toBe(1)
})

test('an edited result, another model, and both cascades', async () => {
  const failed = (await rows(source, 'tool'))[1]
  const edited = await fork({ editSeq: failed.seq, result: 'It exists after all.', model: 'deepseek-v4-pro' })
  expect(edited.stepIndex).toBe(2)
  expect(firstRequest(edited.id).body.model).toBe('deepseek-v4-pro')
  expect(firstRequest(source).body.model).not.toBe('deepseek-v4-pro')
  expect(firstRequest(edited.id).body.messages.findLast(({ role }) => role === 'tool').content).toBe(
    'It exists after all.',
  )
  expect((await rows(edited.id, 'tool'))[1].status).toBe('ok')
  expect(prompts(edited.id)).toEqual(['First.'])

  expect(prompts((await fork({ stepIndex: 1, cascade: 'preserve' })).id)).toEqual(['First.', 'Second.', 'Third.'])
  const replaced = await fork({ stepIndex: 3, instruction: 'Other.', cascade: 'preserve' })
  expect(prompts(replaced.id)).toEqual(['First.', 'Other.', 'Third.'])
})

test('a fork can be paused before it moves, and forked while a call of its own is open', async () => {
  stack.model.script('Hold.', [{ calls: [bash('ls')] }])
  const held = await fork({ instruction: 'Hold.', pause: true })
  expect(held.activity).toBe('paused')
  expect(stack.model.stepsOf(held.id)).toEqual([])
  await stack.call('breakpoint_set', { sessionId: held.id, tool: 'bash', once: true })
  await stack.call('session_resume', { sessionId: held.id })
  await paused(held.id)
  const child = await fork({ sessionId: held.id })
  expect(child).toMatchObject({ depth: 2, status: 'live' })
  expect(firstRequest(child.id)).toMatchObject({ status: 200, raw: expect.stringContaining('outcome is unknown') })
  await stack.call('session_resume', { sessionId: held.id, pauseId: (await drive.paused(held.id)).id })
})

test('a run that was pruned and compacted forks at every step, and at every result', async () => {
  const { sessionId } = await recordSession(stack.host, stack.model, OUTGROWS_THE_CONTEXT)
  expect(await rows(sessionId, 'compaction')).not.toEqual([])
  for (const { prompt } of OUTGROWS_THE_CONTEXT) stack.model.script(prompt, [])
  const steps = (await rows(sessionId, 'step')).map(({ stepIndex }) => ({ stepIndex }))
  const edits = (await rows(sessionId, 'tool')).map(({ seq }) => ({
    editSeq: seq,
    result: 'Short.',
    instruction: 'On.',
    stepIndex: steps.length,
  }))
  for (const where of [...steps, ...edits]) {
    const { id, status } = await stack.call('session_fork', { sessionId, wait: true, ...where })
    expect([where, status, firstRequest(id).status]).toEqual([where, 'live', 200])
  }
})

test("a fork has its source's preset and present permission mode", async () => {
  const minimal = await createSession(stack.host, 'minimal')
  await runTurn(stack.host, stack.model, minimal, { prompt: 'Small.', replies: [] })
  const small = await stack.call('session_fork', { sessionId: minimal, stepIndex: 0, wait: true })
  expect(firstRequest(small.id).body.tools).toEqual(firstRequest(minimal).body.tools)

  const write = { name: 'write', args: { file_path: 'no.txt', content: 'x' } }
  const { sessionId } = await recordSession(stack.host, stack.model, [{ prompt: 'Locked.', replies: [] }])
  await stack.host.client.command(sessionId, '/permission read-only')
  stack.model.script('Locked.', [{ calls: [write] }])
  const locked = await stack.call('session_fork', { sessionId, stepIndex: 0, wait: true })
  expect((await rows(locked.id, 'tool'))[0].result.code).toBe('FS_SANDBOX_DENIED')
})

test('a failed fork says why, and bad requests leave nothing behind', async () => {
  stack.model.script('Fail.', [{ fail: 400, errorMessage: 'No such thing.' }])
  expect(await fork({ instruction: 'Fail.' })).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('No such thing.'),
  })

  const state = async () => [(await listed()).length, readdirSync(join(stack.home.dir, 'dsh-debugger/workspaces'))]
  const before = await state()
  const [call] = await rows(source, 'tool')
  await expect(fork({ stepIndex: 6 })).rejects.toThrow('can be 0 to 5')
  await expect(fork({ editSeq: 0, result: '' })).rejects.toThrow('no tool call at seq 0')
  await expect(fork({ editSeq: call.seq, result: '', stepIndex: 0 })).rejects.toThrow(
    'first sees that result at step 1',
  )
  await expect(fork({ provider: 'nobody' })).rejects.toThrow('cannot use nobody/')
  writeFileSync(join(workspace, 'large'), Buffer.alloc(2 ** 21))
  expect(errorOf(await stack.home.cli(['fork', source, '1']))).toMatchObject({
    code: 'workspace-too-large',
    message: expect.stringContaining('--in-place'),
  })
  rmSync(join(workspace, 'large'))
  expect(await state()).toEqual(before)
})

test("the workbench's methods", async () => {
  const rpc = workbench(stack.host)
  const [call] = await rows(source, 'tool')
  const variant = await rpc('variant.fork', {
    sessionId: source,
    req: { boundarySeq: call.result.seq, instruction: 'Again.', label: 'B' },
  })
  made.push(variant.id)
  expect(variant).toMatchObject({
    sessionId: variant.id,
    parentSessionId: source,
    label: 'B',
    stepIndex: 1,
    status: 'live',
  })
  await ended(variant.id, 2)
  expect((await rpc('variant.list', { sessionId: source })).map(({ id }) => id)).toEqual(made)
  expect(await rpc('variant.compare', { base: source, head: variant.id })).toMatchObject({
    baseStepCount: 5,
    headStepCount: 2,
  })
  const trace = await rpc('export', { sessionId: source, format: 'trace' })
  expect([trace.format, Object.keys(JSON.parse(trace.content))]).toEqual(['trace', ['resourceSpans']])
  expect((await rpc('export', { sessionId: source, format: 'csv' })).content).toMatch(/^tool,calls,ok,failed/)
})

test('the tree survives a restart, a saved session forks, and its log never changed', async () => {
  expect(readFileSync(await savedLog(stack.host, source)).equals(bytes)).toBe(true)
  await drive.restart()
  writeFileSync(join(stack.home.dir, 'dsh-debugger/variants/later.json'), '{"version":2}')
  const tree = await cli('variants', made.at(-1))
  expect(tree).toMatchObject({ root: source, skipped: 1, variants: made.map((id) => ({ id })) })
  expect(new Set(tree.variants.map(({ status }) => status))).toEqual(new Set(['frozen', 'failed']))
  expect(await inTerminal(stack.home, ['variants', source])).toMatch(/· · Fork at step 6: no change/)
  expect((await fork({ stepIndex: 2 })).activity).toBe('idle')
  expect(readFileSync(file).equals(bytes)).toBe(true)
})

test('sidecarRoot moves the records, and sidecar: memory writes none', async () => {
  const sidecarRoot = join(stack.home.root, 'elsewhere')
  for (const sidecar of ['memory', 'file']) {
    await drive.configure({ sidecar, sidecarRoot })
    const { id } = await fork({ inPlace: true })
    expect((await stack.call('variant_list', { sessionId: source })).variants).toMatchObject([{ id }])
    expect(existsSync(join(sidecarRoot, 'variants', `${id}.json`))).toBe(sidecar === 'file')
  }
})

test('a running fork outlives our unloading, and every fork goes on in a DSH without the bundle', async () => {
  const { promise: after, resolve } = Promise.withResolvers()
  stack.model.script('Slow.', [{ after, calls: [read('README.md')] }])
  const { id } = await fork({ instruction: 'Slow.', wait: false })
  await drive.unload()
  resolve()
  await expect.poll(() => stack.model.stepsOf(id)).toHaveLength(2)

  await drive.restart(async () => {
    await stack.home.writePatch('web', [])
    succeeded(await stack.home.dsh(['plugin', '--profile', 'web', 'remove', 'dsh-debugger']))
  })
  await expect(stack.call('debugger_status')).rejects.toThrow(/HTTP 40/)
  for (const variant of made) {
    await runTurn(stack.host, stack.model, variant, { prompt: 'Onward.', replies: [] })
    expect(stack.model.stepsOf(variant).at(-1)).toMatchObject({ status: 200, raw: expect.stringContaining('Onward.') })
  }
})
