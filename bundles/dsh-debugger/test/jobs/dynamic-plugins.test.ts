import { succeeded } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { BANNER, dynamicAgent, greeter } from '../dynamic-agent.ts'

const GREET = [{ name: 'greet', args: { who: 'Ada' } }]

test('a plugin runs only once approved, stops clean, and its export runs in the host and the page', async ({
  startStack,
  openPage,
}) => {
  const stack = await startStack({ config: { dynamicPlugins: { enabled: true } } })
  const agent = await dynamicAgent(stack)
  const version = await agent.define({ host: greeter('Hello') })
  expect((await agent.run(version, 'rejected')).result).toContain("needs the user's approval")
  expect((await agent.run(version)).result).toMatchObject({ status: 'running' })
  expect(await agent.callAll(GREET)).toEqual(['Hello, Ada'])
  expect(await agent.call('stop', { pluginId: version.pluginId })).toMatchObject({ wasRunning: true, leftBehind: [] })

  const withPage = await agent.define({ host: greeter('Howdy'), client: BANNER }, version.pluginId)
  const { folder } = await stack.call('dynamic_export', withPage)
  await stack.host.stop()
  succeeded(await stack.home.dsh(['plugin', '--profile', 'web', 'add', folder]))
  await stack.boot()
  expect(await (await dynamicAgent(stack)).callAll(GREET)).toEqual(['Howdy, Ada'])
  await (await openPage(stack.host.pageUrl)).page.getByText('Howdy, page').waitFor()
})
