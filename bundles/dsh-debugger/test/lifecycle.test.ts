import { pluginRow, recordSession, WebHost } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { census, isListening, json } from './support.ts'

const UNLOADED = { id: 'dsh-debugger', disabled: true }

test('unloading leaves fibers, listeners, services, threads and ports as they were', async ({ startStack }) => {
  const stack = await startStack({ plugins: [pluginRow('census')] })
  const { file } = await recordSession(stack.host, stack.model, [{ prompt: 'Hello', replies: [] }])
  await stack.host.stop()
  await stack.patch(UNLOADED)
  stack.host = await WebHost.boot(stack.home, stack.model.url)
  // DSH adds its patch watcher after it starts to answer.
  await expect.poll(async () => (await census(stack.host)).services).toContain('hmr')
  const before = await census(stack.host)

  for (let round = 0; round < 2; round++) {
    await stack.patch()
    await expect.poll(() => isListening(stack.endpoint)).toBe(true)
    expect(
      json(await stack.home.cli(['perf', file, '--endpoint', stack.endpoint, '--token', stack.token])).turns.count,
    ).toBe(1)
    // One thread reads logs, and one watches for stalls.
    await expect
      .poll(() => census(stack.host))
      .toMatchObject({ servers: before.servers + 1, workers: before.workers + 2 })

    await stack.patch(UNLOADED)
    await expect.poll(() => census(stack.host)).toEqual(before)
    expect(await isListening(stack.endpoint)).toBe(false)
    await expect(stack.call('debugger_status')).rejects.toThrow(/HTTP 40[45]/)
  }

  // Loaded after every other plugin, it still knows whose each section is, even one whose name is computed.
  await stack.patch()
  await expect.poll(() => isListening(stack.endpoint)).toBe(true)
  const { sessionId } = await recordSession(stack.host, stack.model, [{ prompt: 'Hello again', replies: [] }])
  const { sections, tools } = (await stack.call('session_step', { run: sessionId, stepIndex: 0 })).plugins
  expect([...sections, ...tools].filter(({ owner }) => !owner)).toEqual([])
  expect(sections.find(({ name }) => name === 'tool:workflow').owner.package).toBe('@deepseek-ai/dsh-tool-workflow')
})

test('wrong config values are reported by key, and DSH boots', async ({ startStack }) => {
  const stack = await startStack({ config: { maxDispatches: 'many' }, mcp: { token: 12345 } })
  expect(stack.host.output).toContain(
    'dsh-debugger: config maxDispatches: expected a whole number from 1 to 100000, found a string.',
  )
  expect(stack.host.output).toContain('dsh-debugger: mcp is off. Correct mcp.token in the config.')
  expect((await stack.call('debugger_status')).configProblems.map(({ key }) => key)).toEqual([
    'maxDispatches',
    'mcp.token',
  ])
  expect(await isListening(stack.endpoint)).toBe(false)
})
