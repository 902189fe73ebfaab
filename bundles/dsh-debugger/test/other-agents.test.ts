import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { callTool, connectMcp, recording } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { json } from './support.ts'

const chat = (reply: string) => [
  { role: 'user', content: 'Hello' },
  { role: 'assistant', content: reply },
]
const STORE = ['Hi', 'Bye']
  .map((reply) => JSON.stringify({ succeeded: reply === 'Hi', messages: chat(reply) }))
  .join('\n')

test('the runs of a store are listed, and each is opened as FILE#N', async ({ home }) => {
  home.writeWorkspace({ 'store.jsonl': STORE })
  const { runs } = json(await home.cli(['runs', 'store.jsonl']))
  expect(runs[1]).toMatchObject({ run: 'store.jsonl#1', format: 'openai-chat', recordedOutcome: { status: 'failure' } })
  expect(json(await home.cli(['step', runs[1].run, '0'])).action.assistant.text).toBe('Bye')
  expect(json(await home.cli(['diff', runs[0].run, runs[1].run])).stepsChanged).toHaveLength(1)
  for (const run of ['store.jsonl', 'store.jsonl#2'])
    expect((await home.cli(['show', run])).stderr).toContain('#0 to #1')
})

test('a host reads traces under its roots alone, and no saved session if told so', async ({ startStack }) => {
  const stack = await startStack({ config: { traceRoots: ['traces', '../home'], dshSessionsRoot: '' } })
  const { workspace, dir } = stack.home
  const mcp = await connectMcp(stack.endpoint, stack.token)
  stack.home.writeWorkspace({ 'traces/store.jsonl': STORE, 'traces-private/store.jsonl': STORE })
  symlinkSync(join(workspace, 'traces-private'), join(workspace, 'traces/link'))
  mkdirSync(join(workspace, 'traces/task'))
  symlinkSync(join(workspace, 'traces-private/store.jsonl'), join(workspace, 'traces/task/traj.jsonl'))
  const saved = join(dir, 'sessions/--shop--/saved')
  mkdirSync(saved, { recursive: true })
  copyFileSync(recording('fork'), join(saved, 'session.jsonl.zstd'))
  writeFileSync(join(dir, 'chat.json'), JSON.stringify(chat('Hi')))

  for (const run of ['store.jsonl#1', 'traces/store.jsonl#1', join(dir, 'chat.json')]) {
    expect(await callTool(mcp, 'session_show', { run })).toMatchObject({ stepCount: 1 })
  }
  for (const run of [
    'traces-private/store.jsonl#0',
    '../traces-private/store.jsonl#0',
    'link/store.jsonl#0',
    'task#0',
    saved,
    'saved',
  ]) {
    await expect(callTool(mcp, 'session_show', { run }), run).rejects.toThrow('reads only under')
  }
  await expect(callTool(mcp, 'session_runs', { file: 'link/store.jsonl' })).rejects.toThrow('reads only under')
  await expect(callTool(mcp, 'session_list', {})).rejects.toThrow('dshSessionsRoot is empty')
  await mcp.close()
})

test("check does not send the owner of another agent's trace to a backup", async ({ home }) => {
  home.writeWorkspace({ 'store.jsonl': STORE })
  const { problems } = JSON.parse((await home.cli(['check', 'store.jsonl'])).stdout)
  expect(problems).toMatchObject([{ kind: 'bad-header', fix: expect.stringContaining('needs no repair') }])
})
