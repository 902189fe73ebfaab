import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import {
  bash,
  createSession,
  read,
  recordSession,
  releaseNamed,
  runTurn,
  savedLog,
  Stack,
  waitFor,
} from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { inTerminal } from './bins.ts'
import { driving } from './driving.ts'
import { errorOf, workbench } from './support.ts'

const stack = new Stack()
const drive = driving(stack)
const { workspace } = stack.home
const readme = join(workspace, 'README.md')
const seqOf: Record<string, number> = {}
let sessionId: string, file: string, untouched: unknown

const rerun = (tool: string, args?: object, policy = 'sandbox') =>
  stack.call('tool_rerun', { sessionId, seq: seqOf[tool], args, policy })
const viaCli = (...flags: string[]) => stack.home.cli(['rerun', sessionId, String(seqOf.bash), ...flags])
const state = async () => ({
  log: readFileSync(await savedLog(stack.host, sessionId), 'base64'),
  files: readdirSync(workspace),
  readme: readFileSync(readme, 'utf8'),
  listed: (await drive.listed()).map((item) => item.sessionId),
  logs: readdirSync(join(file, '../../..'), { recursive: true }),
})

beforeAll(async () => {
  await stack.start()
  symlinkSync(readme, join(workspace, 'link'))
  const edit = { name: 'edit', args: { file_path: readme, old_string: 'cart\n', new_string: 'basket\n' } }
  const calls = [bash('echo same; echo old'), read(readme), edit, { name: 'job_list', args: {} }]
  const replies = calls.map((call) => ({ calls: [call] }))
  ;({ sessionId, file } = await recordSession(stack.host, stack.model, [{ prompt: 'Work.', replies }]))
  for (const { name, seq } of await drive.rows(sessionId, 'tool')) seqOf[name] = seq
  untouched = await state()
})
afterAll(() => stack.stop())

test('record, the default, runs nothing, and a client cannot choose sandbox over it', async () => {
  const args = bash(`touch ${stack.home.root}/ran`).args
  const result = await drive.cli('rerun', sessionId, seqOf.bash, '--args', JSON.stringify(args))
  expect(result).toMatchObject({ policy: 'record', executed: false, oldResult: { contentPreview: 'same\nold\n' } })
  expect(result.diff.map(({ path }) => path)).toEqual(['command', 'description'])
  expect(errorOf(await viaCli('--args', JSON.stringify(args), '--policy', 'sandbox')).code).toBe('not-allowed')
  expect(readdirSync(stack.home.root)).not.toContain('ran')
})

test('sandbox runs the edited call on a copy, and diffs the results', async () => {
  const { resultDiff } = await rerun(
    'bash',
    bash(`echo same; echo new > link; cat ${readme}; touch ${workspace}/leak`).args,
  )
  expect(resultDiff).toEqual([
    { kind: 'same', text: 'same' },
    { kind: 'removed', text: 'old' },
    { kind: 'added', text: 'new' },
  ])
  const edited = await rerun('edit', { file_path: readme, old_string: 'basket', new_string: 'trolley' })
  expect(edited.newResult).toEqual(edited.oldResult)
  expect(edited.newResult.isError).toBe(false)
  expect((await rerun('read', { wrong: 1 })).newResult.code).toBe('INVALID_ARGS')
  await expect(rerun('job_list')).rejects.toThrow('job_list cannot be confined')
})

test('ask runs only once a person allows it', async () => {
  for (const allow of [false, true]) {
    const finished = viaCli('--policy', 'ask')
    const pending = await waitFor(
      'the question',
      async () => (await stack.call('breakpoint_list', { sessionId })).approvals[0],
    )
    expect(pending).toMatchObject({ toolName: 'bash', args: { command: 'echo same; echo old' } })
    await stack.call('tool_rerun_answer', { id: pending.id, allow })
    const { stdout, stderr } = await finished
    expect(JSON.parse(stdout || stderr)).toMatchObject(allow ? { executed: true } : { error: { code: 'not-allowed' } })
  }
})

test("ask also takes its answer from DSH's own approvals", async () => {
  const running = rerun('bash', undefined, 'ask')
  const scratch = await waitFor('the scratch session', async () =>
    (await drive.listed()).find((item) => item.sessionId !== sessionId),
  )
  expect(await stack.host.client.answerApproval(scratch.sessionId, 'allowed-once')).toMatchObject({ toolName: 'bash' })
  expect(await running).toMatchObject({ executed: true })
})

test("ask fails closed when nobody answers, also through the workbench's method", async () => {
  await drive.configure({ rerunToolPolicy: 'ask', rerunTimeoutMs: 300 })
  const result = await workbench(stack.host)('intervention.rerunTool', { sessionId, seq: seqOf.bash, editedArgs: null })
  expect(result).toMatchObject({ executed: false, newResult: { isError: true, code: 'ASK_NO_LIVE_AGENT' } })
  expect((await rerun('bash', bash('sleep 30').args)).note).toContain('stopped after rerunTimeoutMs')
})

test('with sandbox configured, a client runs calls', async () => {
  await drive.configure({ rerunToolPolicy: 'sandbox' })
  const { args } = bash('echo same; echo new')
  const shown = await inTerminal(stack.home, ['rerun', sessionId, String(seqOf.bash), '--args', JSON.stringify(args)])
  expect(shown).toMatch(/- old\n\s*\+ new/)
  const result = await workbench(stack.host)('intervention.rerunTool', { sessionId, seq: seqOf.bash, editedArgs: args })
  expect(result).toMatchObject({ toolName: 'bash', newArgs: args, newResult: { contentPreview: 'same\nnew\n' } })
})

test('after all that, the log, the workspace and the session list are as they were', async () => {
  expect(await state()).toEqual(untouched)
  expect(readdirSync(join(stack.home.dir, 'dsh-debugger/workspaces'))).toEqual([])
})

test("a rerun cannot write outside its copy, whatever its source's permissions", async () => {
  // The sandbox leaves /tmp open, so this one is elsewhere.
  const outside = mkdtempSync('/var/tmp/dsh-debugger-')
  onTestFinished(() => rmSync(outside, { recursive: true }))
  const line = '/permission danger-full-access'
  const result = await stack.host.client.command(sessionId, line)
  expect(result.kind).toBe('success')
  const { args } = bash(`touch ${outside}/leak`)
  expect((await rerun('bash', args)).newResult.exitCode).toBe(1)
  const escalated = { ...args, sandbox_permissions: 'danger-full-access', justification: 'To write there.' }
  expect((await rerun('bash', escalated)).newResult.message).toContain('rejected')
  expect(readdirSync(outside)).toEqual([])
})

async function bashUnderMinimal(on: Stack) {
  const minimal = await createSession(on.host, 'minimal')
  await runTurn(on.host, on.model, minimal, { prompt: 'Small.', replies: [{ calls: [bash('true')] }] })
  const [{ seq }] = await driving(on).rows(minimal, 'tool')
  return { sessionId: minimal, seq }
}

test("the minimal preset's lasting shell cannot write outside the copy either", async ({ sandbox: _needed }) => {
  const outside = mkdtempSync('/var/tmp/dsh-debugger-')
  onTestFinished(() => rmSync(outside, { recursive: true }))
  const args = { command: `touch ${outside}/leak` }
  const { newResult } = await stack.call('tool_rerun', { ...(await bashUnderMinimal(stack)), args })
  expect([newResult.contentPreview, readdirSync(outside)]).toEqual([expect.stringMatching(/Read-only|denied/), []])
})

test('a preset with no sandbox is refused', async ({ startStack }) => {
  const old = await startStack({ release: releaseNamed('0.1.0-rc.8'), config: { rerunToolPolicy: 'sandbox' } })
  await expect(old.call('tool_rerun', await bashUnderMinimal(old))).rejects.toThrow('has no sandbox')
})

test('a call is rerun in the folder that the agent had moved to', async () => {
  const moved = await createSession(stack.host)
  const replies = [{ calls: [{ name: 'working_directory', args: { cd: 'src' } }] }, { calls: [bash('ls')] }]
  await runTurn(stack.host, stack.model, moved, { prompt: 'Go into src.', replies })
  const [, { seq }] = await drive.rows(moved, 'tool')
  const { newResult } = await stack.call('tool_rerun', { sessionId: moved, seq, args: bash('touch new; ls').args })
  expect([newResult.contentPreview, readdirSync(join(stack.home.workspace, 'src'))]).toEqual([
    'cart.mjs\nnew\n',
    ['cart.mjs'],
  ])
})
