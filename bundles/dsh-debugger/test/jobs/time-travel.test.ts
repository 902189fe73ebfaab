import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { bash, read, recordSession, RELEASE, releaseNamed, runTurn } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { driving } from '../driving.ts'

test('a call is held and refused, and a fork made while it was held opens and goes on', async ({ stack }) => {
  const { startWith, paused, cli, ended, lastMessages } = driving(stack)
  const { sessionId } = await startWith({ tool: 'bash' }, [{ calls: [bash('touch held'), bash('touch second')] }])
  stack.model.script('Leave it.', [])
  const first = await paused(sessionId)
  expect(first).toMatchObject({ at: 'call', call: { args: { command: 'touch held' } } })

  const variant = await cli('fork', sessionId, '--instruction', 'Leave it.', '--wait')
  const unknown = expect.stringContaining('outcome is unknown')
  const resultsIn = (id: string) => lastMessages(id).flatMap(({ role, content }) => (role === 'tool' ? content : []))
  expect(resultsIn(variant.id)).toEqual([unknown, unknown])
  expect(await cli('check', variant.id)).toMatchObject({ problems: [] })

  await cli('resume', sessionId, first.id, '--refuse', '--reason', 'Not that one.')
  const second = await paused(sessionId)
  expect(second).toMatchObject({ call: { args: { command: 'touch second' } } })
  await cli('resume', sessionId, second.id)
  expect(await ended(sessionId)).toBe('completed')
  expect(['held', 'second'].map((file) => existsSync(join(stack.home.workspace, file)))).toEqual([false, true])
})

test('a session that 0.1.0-rc.8 saved is forked and rerun after the upgrade, before and after it has migrated', async ({
  startStack,
}) => {
  const stack = await startStack({ release: releaseNamed('0.1.0-rc.8'), config: { rerunToolPolicy: 'sandbox' } })
  const replies = [{ calls: [read('README.md')] }, { calls: [bash('echo first')] }, { text: 'Read.' }]
  const { sessionId } = await recordSession(stack.host, stack.model, [{ prompt: 'Read it.', replies }])
  stack.model.script('Read it.', [])
  await stack.host.stop()
  stack.home.install(RELEASE)
  await stack.boot()

  const { cli, rows, lastMessages } = driving(stack)
  async function travel() {
    const [readCall, bashCall] = await rows(sessionId, 'tool')
    const rerun = await cli('rerun', sessionId, bashCall.seq, '--args', JSON.stringify(bash('echo again').args))
    expect(rerun).toMatchObject({ oldResult: { contentPreview: 'first\n' }, newResult: { contentPreview: 'again\n' } })
    const variant = await stack.call('session_fork', {
      sessionId,
      editSeq: readCall.seq,
      result: 'A basket.',
      wait: true,
    })
    expect(lastMessages(variant.id).filter(({ role }) => role === 'tool')).toMatchObject([{ content: 'A basket.' }])
    const { sections } = (await cli('step', variant.id, 1)).plugins
    expect([sections.length > 3, sections.filter(({ owner }) => !owner)]).toEqual([true, []])
    expect((await cli('step', sessionId, 1)).plugins.tools.find(({ name }) => name === 'bash').owner.row).toBe(
      'tool-bash',
    )
  }
  await travel()
  await runTurn(stack.host, stack.model, sessionId, { prompt: 'Still there?', replies: [] })
  await travel()
})
