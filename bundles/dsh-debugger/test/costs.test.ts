import { appendFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { callTool, connectMcp, DELEGATES, logName, recording, recordSession, RELEASE } from '@dsh-debugger/testkit'
import { cellsOf } from '@dsh-debugger/testkit/browser'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { INNOCENTS, lateChild, rowsFor, slowImport, SPENDERS, waiter } from './spenders.ts'
import { errorOf, flatFinding, json } from './support.ts'

test('with no DSH running, a slow start and a slow import are each timed, once, and doctor notes both', async ({
  home,
}) => {
  const [first, ...others] = rowsFor(home.root, {
    waiter: waiter(2000),
    late: lateChild(600),
    ...INNOCENTS,
    heavy: slowImport(1500),
  })
  await home.addBundle('headless')
  await home.writePatch('headless', [{ insert: [...others, first] }])
  const run = async (...args) => json(await home.cli([...args, '--profile', 'headless']))
  const { plugins, startup, summary, notMeasured } = await run('costs', '--sort', 'startMs')
  expect(plugins.slice(0, 3).map((row) => [row.package, row.tokens])).toEqual([
    ['waiter', null],
    ['heavy', null],
    ['late', null],
  ])
  expect(summary).toMatch(/^Turning off waiter would save about 2\.\d s of start-up\.$/)
  expect(notMeasured.map(({ what }) => what)).toEqual(['tokens', 'sample'])
  expect((await run('costs')).startup).toEqual(startup)
  const { problems, notes } = await run('doctor')
  expect([problems, notes.filter(({ kind }) => kind === 'slow-start').map(({ plugin }) => plugin)]).toEqual([
    [],
    ['heavy', 'waiter'],
  ])

  appendFileSync(first.name, '\n')
  expect((await run('costs', '--startup', 'never')).startup).toBeNull()
  writeFileSync(first.name, 'export const apply = () => process.exit(3)')
  expect((await run('costs')).notMeasured[1].why).toContain('ended while it loaded waiter')
})

test('saved sessions are counted afresh when they change, and one that does not read is named', async ({ home }) => {
  const logOf = (id) => join(home.dir, 'sessions/--shop--', id, logName(RELEASE.format))
  for (const id of ['one', 'two', 'broken']) mkdirSync(dirname(logOf(id)), { recursive: true })
  for (const id of ['one', 'two']) cpSync(recording('fix-the-cart', RELEASE.format), logOf(id))
  writeFileSync(logOf('broken'), 'Not a log')
  const costs = async (...args) => json(await home.cli(['costs', ...args]))
  const both = await costs()
  expect(both.spend).toMatchObject({ sessions: 2, skippedSessions: 1, unnotedSessions: 2 })
  expect(both.warnings.join()).toContain(`${join('broken', logName(RELEASE.format))} is not counted`)
  expect((await costs()).plugins).toEqual(both.plugins)

  rmSync(logOf('two'))
  const { billed, prices } = (await costs('--input-price', '1000000', '--output-price', '0', '--currency', 'CNY')).spend
  expect([billed.tokens, prices.currency]).toEqual([both.spend.billed.tokens / 2, 'CNY'])
  expect(billed.cost).toBeCloseTo(billed.tokens - billed.outputTokens, 3)
  expect((await costs('--since', '1h')).spend).toBeNull()
  expect(errorOf(await home.cli(['costs', '--since', 'lately'])).message).toContain('7d')
  expect(errorOf(await home.cli(['costs', '--plugin', '(unknwon)'])).message).toContain('Did you mean (unknown)?')
})

test('the Costs view, a client with no grant, and a heap that grows', async ({ startStack, openPage, home }) => {
  const { toolbox, dumper, hoarder } = SPENDERS
  const off = { enabled: false }
  const plugins = rowsFor(home.root, { toolbox, dumper, hoarder })
  const stack = await startStack({ plugins, mcp: { sessions: off, experiments: off } })
  const replies = [{ calls: ['dump', 'hoard'].map((name) => ({ name, args: {} })) }, { text: 'Done.' }]
  await recordSession(stack.host, stack.model, [{ prompt: 'Spend.', replies }])
  const { sessionId } = await recordSession(stack.host, stack.model, DELEGATES)
  expect((await stack.call('plugin_costs', { run: sessionId })).spend.sessions).toBe(2)

  const client = await connectMcp(stack.endpoint, stack.token)
  onTestFinished(() => client.close())
  const refused = await callTool(client, 'plugin_costs')
  expect([refused.spend, refused.startup]).toEqual([null, null])
  expect(refused.notMeasured.map(({ why }) => /--allow (\w+)/.exec(why)?.[1])).toEqual([
    'content',
    'experiment',
    undefined,
  ])
  await expect(callTool(client, 'plugin_costs', { sample: 1 })).rejects.toThrow('--allow experiment')
  await expect(stack.call('plugin_costs', { dsh: '/bin/sh' })).rejects.toThrow('for the CLI')

  const panel = await (await openPage(stack.host.pageUrl)).openDevtools()
  await panel.getByRole('tab', { name: 'Costs' }).click()
  await panel.getByText(/^Turning off toolbox would save about .* None of its 31 tools was called\.$/).waitFor()
  const names = async () => (await cellsOf(panel)).map(([name]) => name)
  expect((await names())[0]).toBe('toolbox')
  await panel.getByRole('button', { name: 'Package', exact: true }).click()
  await expect
    .poll(names)
    .toEqual(['dsh-debugger', 'dumper', 'hoarder', 'toolbox', 'DSH itself', 'Prompts and replies', 'No known owner'])
  await panel.getByRole('button', { name: '0 of 31' }).click()
  await panel.getByRole('complementary', { name: 'toolbox' }).getByText('box_30').first().waitFor()
  await panel.getByRole('tab', { name: 'Start-up' }).click()
  await panel.getByRole('button', { name: 'Time start-up' }).last().click()
  await panel.getByRole('row', { name: /^toolbox/ }).waitFor({ timeout: 60_000 })

  const grown = async () =>
    (await stack.call('cordis_findings')).findings.filter(({ kind }) => kind === 'heap-grows').map(flatFinding)
  await expect
    .poll(grown, { timeout: 90_000, interval: 1000 })
    .toMatchObject([{ severity: 'warning', row: 'hoarder', fix: expect.stringContaining('costs --sample') }])
})
