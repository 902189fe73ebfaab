import { createSession, runHeadless, runTurn } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { timeless } from './support.ts'

const START = 'cordis_start_waterfall_experiment'
const STOP = 'cordis_stop_waterfall_experiment'
let turns = 0

const turnOf = (calls) => ({ prompt: `Inside DSH ${++turns}`, replies: [{ calls }, { text: 'Done.' }] })
const lastRequest = (stack) => stack.model.requests.findLast(({ purpose }) => purpose === 'step').body
const resultsOf = (stack) =>
  lastRequest(stack).messages.flatMap(({ role, content }) => (role === 'tool' ? content : []))
const ownerOf = async (stack) => (await stack.call('cordis_waterfall_experiment_status')).owner

/** Has the model make these calls, and returns what it was told. */
async function modelCalls(stack, sessionId: string, ...calls) {
  await runTurn(stack.host, stack.model, sessionId, turnOf(calls))
  return resultsOf(stack).slice(-calls.length)
}

test('the agent reaches all eight methods of CordisRuntime through the stock inspect tools', async ({ startStack }) => {
  const stack = await startStack()
  const sessionId = await createSession(stack.host, 'cordis')
  const query = (method: string, input?: object) => ({
    name: 'cordis_inspect_query',
    args: { platform: 'host', provider: 'CordisRuntime', method, input },
  })
  const ask = async (...calls) => (await modelCalls(stack, sessionId, ...calls)).map((text) => JSON.parse(text).data)

  const [listed] = await modelCalls(stack, sessionId, { name: 'cordis_inspect_list', args: {} })
  expect(listed).toContain('CordisRuntime')
  const answers = await ask(
    query('runtimeSummary'),
    query('inspectEvent', { name: 'agent/pre-step' }),
    query('inspectFiber', { name: 'dsh-debugger' }),
    query('searchDispatches', { event: 'agent/pre-step', limit: 1 }),
    query('profilerTraces'),
    query('waterfallExperimentStatus'),
    query('captureCheckpoint', { scope: { eventNames: ['llm/stream'] } }),
  )
  expect(answers).toMatchObject([
    { liveFibers: expect.any(Number) },
    { found: true },
    { matches: expect.arrayContaining([expect.objectContaining({ row: 'dsh-debugger' })]) },
    { records: [{ event: 'agent/pre-step' }] },
    { traces: [] },
    { owner: { kind: 'none' } },
    { schemaVersion: 1 },
  ])
  expect(await ask(query('compareCurrent', { baseline: answers.at(-1) }))).toMatchObject([{ changed: false }])
  const [refused] = await modelCalls(stack, sessionId, query('searchDispatches', { limit: 101 }))
  expect(refused).toContain('limit must be at most 100')
})

test('with the default config, the model is sent what it is without the bundle', async ({ stack }) => {
  const requestOfNewSession = async () => {
    const sessionId = await createSession(stack.host)
    await runTurn(stack.host, stack.model, sessionId, { prompt: 'The same prompt', replies: [] })
    // DSH also sends its provider the session's log, and the names of the installed packages.
    const {
      dsh_session_log: log,
      dsh_plugin_packages: _names,
      ...body
    } = JSON.parse(stack.model.stepsOf(sessionId)[0].raw)
    return JSON.stringify([
      timeless(body),
      log.events.map(({ type }) => type).filter((type) => !type.includes('title')),
    ])
  }
  const isLoaded = () => stack.call('debugger_status').then(Boolean, () => false)
  const withBundle = await requestOfNewSession()
  onTestFinished(async () => {
    await stack.patch()
    await expect.poll(async () => (await stack.home.cli(['status'])).code).toBe(0)
  })
  await stack.patch({ id: 'dsh-debugger', disabled: true })
  await expect.poll(isLoaded).toBe(false)
  expect(await requestOfNewSession()).toBe(withBundle)
})

test('with enableModelTools, start needs an approval each time and stop needs none', async ({ startStack }) => {
  const stack = await startStack({ config: { enableModelTools: true } })
  const sessionId = await createSession(stack.host)
  const start = (outcome) =>
    Promise.all([
      stack.host.client.answerApproval(sessionId, outcome),
      modelCalls(stack, sessionId, { name: START, args: { ttlMs: 60_000 } }),
    ])

  const [asked, [started]] = await start('allowed-once')
  expect(asked).toMatchObject({ toolName: START, reason: expect.stringContaining('60000') })
  const { leaseId } = JSON.parse(started).lease
  expect(await ownerOf(stack)).toMatchObject({ kind: 'agent', source: 'dsh', leaseId })
  const ours = lastRequest(stack).tools.filter((tool) => tool.function.name.startsWith('cordis_'))
  expect(ours.map((tool) => tool.function.name)).toEqual([START, STOP])
  expect(JSON.stringify(ours)).not.toContain('debugSessionId')

  const stop = (id: string) => ({ name: STOP, args: { leaseId: id } })
  const stops = await modelCalls(stack, sessionId, stop('stale'), stop(leaseId))
  expect(stops.map((text) => JSON.parse(text).outcome)).toEqual(['lease-mismatch', 'stopped'])

  const [, [refused]] = await start('rejected')
  expect(refused).toContain("needs the user's approval")
  expect(await ownerOf(stack)).toEqual({ kind: 'none' })
  const [invalid] = await modelCalls(stack, sessionId, { name: START, args: { ttlMs: 60_001 } })
  expect(invalid).toContain('ttlMs must be at most 60000')

  // The headless profile has nobody to ask.
  await stack.home.addBundle('headless')
  await stack.home.writePatch('headless', [{ id: 'dsh-debugger', config: { enableModelTools: true } }])
  await runHeadless(stack.home, stack.model, turnOf([{ name: START, args: {} }]))
  expect(resultsOf(stack)).toEqual([expect.stringContaining("needs the user's approval")])
})

test('/cordis-devtools answers its four methods', async ({ stack }) => {
  const call = (method: string) => stack.host.rpc('/cordis-devtools', method, {})
  const { fibers, listeners } = await call('snapshot')
  expect(fibers.map(({ name }) => name)).toContain('dsh-debugger')
  expect(listeners.map(({ event }) => event)).toContain('session/event')

  onTestFinished(() => call('instrumentation/disable'))
  expect(await call('instrumentation/enable')).toMatchObject({ experiment: { owner: { kind: 'human' } } })
  await runTurn(stack.host, stack.model, await createSession(stack.host), { prompt: 'Profiled', replies: [] })
  expect((await call('profiler/snapshot')).traces.map(({ event }) => event)).toContain('agent/pre-step')
  expect((await call('instrumentation/disable')).instrumentation).toBe('disabled')
  await expect(call('other')).rejects.toThrow('The methods are snapshot')
})
