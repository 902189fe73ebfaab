import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bash, read, recordSession, runHeadless, runTurn, ScriptedModel } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { json } from './support.ts'

test('the Debug tab and the CLI say when a turn waits for the model, a breakpoint or an answer', async ({
  stack,
  openPage,
}) => {
  const { host, model, home } = stack
  const { sessionId } = await recordSession(host, model, [
    { prompt: 'Get ready to wait.', replies: [{ text: 'Ready.' }] },
  ])
  const waits = async () => (await stack.call('session_waits', { sessionId })).waits
  const tab = await (await openPage(host.pageUrl)).openDebugTab({ sessionId })
  await stack.call('breakpoint_set', { sessionId, tool: 'read', once: true })
  const slow = Promise.withResolvers()
  const question = { name: 'ask_user_question', args: { questions: [{ id: 'q', question: 'Which one?' }] } }
  const replies = [{ calls: [read('README.md')], after: slow.promise }, { calls: [question] }]
  const before = Date.now()
  const turn = runTurn(host, model, sessionId, { prompt: 'Take your time.', replies })

  await tab
    .getByRole('status')
    .filter({ hasText: /Waiting for the model · since/ })
    .waitFor()
  const [wait] = json(await home.cli(['waits', sessionId])).waits
  expect(wait).toMatchObject({ on: 'model', turn: 2, owner: null })
  expect(wait.since).toBeGreaterThanOrEqual(before)
  slow.resolve(null)
  await expect.poll(waits).toMatchObject([{ on: 'person', subject: 'breakpoint' }])
  const [pause] = (await stack.call('breakpoint_list', { sessionId })).paused
  await stack.call('session_resume', { sessionId, pauseId: pause.id })
  await expect.poll(waits).toMatchObject([{ on: 'person', subject: 'ask_user_question' }])
  await host.client.cancel(sessionId)
  await turn
  expect(await waits()).toEqual([])
})

test.runIf(process.platform === 'linux')("a machine with no sandbox is no plugin's fault", async ({ home }) => {
  const model = await ScriptedModel.start()
  onTestFinished(() => model.close())
  writeFileSync(join(home.bin, 'bwrap'), '#!/bin/sh\nexit 1\n', { mode: 0o755 })
  await runHeadless(home, model, { prompt: 'List it.', replies: [{ calls: [bash('ls')] }, { text: 'I cannot.' }] })
  const { findings } = json(await home.cli(['diagnose', home.sessionFiles()[0]!]))
  expect(findings).toMatchObject([{ blame: 'environment', mode: 'system.environment_error', plugin: null }])
  expect(findings[0].suggestion).toContain('bubblewrap')
})
