import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  bash,
  DELEGATES,
  FIX_THE_CART,
  OUTGROWS_THE_CONTEXT,
  recording,
  recordSession,
  RELEASE,
  runTurn,
  savedLog,
  SUBAGENT_TURN,
  subagentsEnded,
  waitFor,
  withPlugins,
} from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { patchWith, replay, TIDY_UP } from '../replaying.ts'
import { json } from '../support.ts'

test('one long run of every kind of turn matches, on a profile without the bundle, and leaves nothing', async ({
  stack,
  home,
}) => {
  const { host, model } = stack
  const homeFiles = readdirSync(home.dir)
  model.script(SUBAGENT_TURN.prompt, SUBAGENT_TURN.replies)
  const marker = join(stack.home.workspace, 'ran')
  const sessionId = await withPlugins(stack, ['result-footer'], async () => {
    const touch = { prompt: 'Leave a mark.', replies: [{ calls: [bash('echo x >> ran')] }, { text: 'Left.' }] }
    const id = (await recordSession(host, model, [...FIX_THE_CART.slice(0, 1), touch, ...DELEGATES])).sessionId
    await subagentsEnded(stack.host, id)
    for (const outcome of ['allowed-once', 'rejected'] as const) {
      const args = {
        command: 'true',
        description: 'Go outside',
        sandbox_permissions: 'danger-full-access',
        justification: 'To test',
      }
      const turn = {
        prompt: `Ask, and be ${outcome}.`,
        replies: [{ calls: [{ name: 'bash', args }] }, { text: 'Asked.' }],
      }
      await Promise.all([host.client.answerApproval(id, outcome), runTurn(host, model, id, turn)])
    }
    for (const turn of OUTGROWS_THE_CONTEXT) await runTurn(host, model, id, turn)
    await host.client.command(id, '/compact')

    model.script('Take your time.', [{ text: 'word '.repeat(200), deltaMs: 20 }])
    await host.client.prompt(id, 'Take your time.')
    await waitFor('the reply', () => model.stepsOf(id).at(-1)!.raw.includes('Take your time.'))
    await host.client.cancel(id)
    await expect.poll(async () => (await stack.call('session_show', { run: id, status: 'running' })).rows).toEqual([])
    await runTurn(host, model, id, { prompt: 'Sum it up.', replies: [{ text: 'All is well.' }] })
    return id
  })
  const file = await savedLog(host, sessionId)
  const before = [readFileSync(file), readFileSync(marker), model.requests.length]

  const { stepCount } = await stack.call('session_show', { run: sessionId })
  expect(await replay(home, file, ...patchWith(home, 'result-footer'))).toMatchObject({
    firstDivergence: null,
    unknown: [],
    stepsCompared: stepCount + 2,
    hostChanges: [],
    warnings: [],
  })
  expect([readFileSync(file), readFileSync(marker), model.requests.length]).toEqual(before)
  expect(readdirSync(home.dir)).toEqual(homeFiles)
})

test('a fork replays, and a plugin that changes it is named and can be taken out again', async ({ stack, home }) => {
  const { sessionId: parent } = await recordSession(stack.host, stack.model, TIDY_UP)
  const sessionId = await stack.host.client.fork(parent)
  await runTurn(stack.host, stack.model, sessionId, TIDY_UP[0]!)
  const file = await savedLog(stack.host, sessionId)
  const guard = patchWith(home, 'command-guard')
  expect((await replay(home, file, ...guard)).firstDivergence).toMatchObject({
    stepIndex: 7,
    replayed: 'Error: Deleting is not allowed',
    plugin: 'command-guard',
  })
  expect(await replay(home, file, '--save', ...guard, '--without', 'command-guard')).toMatchObject({
    matched: true,
    stepsCompared: 4,
    hostChanges: [],
  })
  const { tools } = json(await home.cli(['step', file, '4'])).plugins
  expect(tools.find(({ name }) => name === 'bash').owner.package).toBe('@deepseek-ai/dsh-tool-bash')
})

test("another release's run replays, with the host's changes apart", async ({ home }) => {
  const format = { 0: 4, 3: 0, 4: 3 }[RELEASE.format]
  const report = await replay(home, recording('fork', format))
  expect(report).toMatchObject({
    firstDivergence: null,
    stepsCompared: 9,
    hosts: { recorded: { format }, replayed: { format: RELEASE.format, version: RELEASE.version } },
  })
  expect(report.hostChanges.map(({ part }) => part)).toEqual(expect.arrayContaining(['system', 'tools']))
})
