import { request } from 'node:http'
import { OUTGROWS_THE_CONTEXT, PROVIDER_REFUSES, recordSession } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { workbench } from './support.ts'

test('the RPC route lists, steps and seeks with no model call', async ({ stack, cartRun: { sessionId } }) => {
  const rpc = workbench(stack.host)
  const requestsBefore = stack.model.stepsOf(sessionId).length
  const query = { window: { offset: 1, limit: 9999 }, filter: { toolName: 'bash' } }
  expect(await rpc('trajectory.list', { sessionId, query })).toMatchObject({ rows: { length: 2 }, stepCount: 8 })
  expect((await rpc('perf', { sessionId })).tokens.byStep).toHaveLength(8)
  expect((await rpc('step.context', { sessionId, stepIndex: 1 })).modelView.slice(-2)).toMatchObject([
    { role: 'assistant', toolCall: { name: 'bash', args: { command: 'node check.mjs' } } },
    { role: 'tool', toolResult: { isError: false, preview: expect.stringContaining('expected 12') } },
  ])

  const start = await rpc('replay.start', { sessionId })
  const visited = []
  let stepped = await rpc('replay.step', { cursor: start })
  for (; stepped.status === 'stepped'; stepped = await rpc('replay.step', stepped))
    visited.push(stepped.context.stepIndex)
  expect([visited, stepped.status]).toEqual([[0, 1, 2, 3, 4, 5, 6, 7], 'finished'])
  expect(await rpc('replay.seek', { cursor: start, stepIndex: 3 })).toMatchObject({
    cursor: { stepIndex: 4 },
    context: { action: { tools: [{ name: 'edit' }] } },
  })
  expect(stack.model.stepsOf(sessionId)).toHaveLength(requestsBefore)
  await expect(rpc('perf', {})).rejects.toThrow('RPC_ERROR params.sessionId')
})

test.for([
  [{ method: 'GET' }, '', 405, 'METHOD_NOT_ALLOWED'],
  [{}, '{"method":', 400, 'BAD_REQUEST'],
  [{}, '[]', 400, 'BAD_REQUEST'],
  [{}, '{"method":"constructor"}', 200, 'RPC_ERROR'],
  [{ headers: { origin: 'https://example.com' } }, '{"method":"perf"}', 403, 'FORBIDDEN'],
  [{ headers: { host: 'example.com' } }, '{"method":"perf"}', 403, 'FORBIDDEN'],
])('the route refuses %j %s', async ([options, body, status, code], { stack }) => {
  const response = await new Promise((resolve, reject) =>
    request(
      `${stack.host.url}/api/trajectory-debug/rpc`,
      { method: 'POST', ...options, headers: { ...stack.host.signedIn, ...options.headers } },
      resolve,
    )
      .on('error', reject)
      .end(body),
  )
  const { error } = JSON.parse((await response.toArray()).join(''))
  expect([response.statusCode, error.code]).toEqual([status, code])
})

test('the two projections agree with show and perf', async ({ stack, cartRun }) => {
  const others = [OUTGROWS_THE_CONTEXT, PROVIDER_REFUSES].map((turns) => recordSession(stack.host, stack.model, turns))
  for (const { sessionId } of [cartRun, ...(await Promise.all(others))]) {
    const values = (await stack.host.client.history(sessionId)).projections
    const { rows, stepCount } = await stack.call('session_show', { run: sessionId })
    const outline = ({ seq, stepIndex, status, reason, prompt, durationMs }) => [
      seq,
      stepIndex,
      status,
      reason,
      prompt,
      durationMs,
    ]
    expect(values['trajectoryDebug/trajectory']).toMatchObject({ stepCount, truncated: false })
    expect(values['trajectoryDebug/trajectory'].rows.map(outline)).toEqual(rows.map(outline))
    const projected = values['trajectoryDebug/perf']
    expect(Object.keys(projected)).toEqual(['turns', 'tools', 'tokens', 'timing', 'failures'])
    const perf = await stack.call('session_perf', { run: sessionId })
    expect(perf).toMatchObject(projected)
    expect(projected.tools).toEqual(perf.tools)
  }
})

test('/trajectory and /perf answer in the chat', async ({ stack }) => {
  const { sessionId } = await recordSession(stack.host, stack.model, PROVIDER_REFUSES)
  const command = async (line: string) => await stack.host.client.command(sessionId, line)
  expect((await command('/trajectory')).text).toMatch(/read +ok .*README\.md[^]*Insufficient balance/)
  expect((await command('/trajectory 0')).text).toContain('Reading the README.')
  expect((await command('/perf')).text).toContain('Steps: 2')
  expect(await command('/trajectory 9')).toMatchObject({ kind: 'error', text: expect.stringContaining('0 to 1') })
})

test('with enableModelTools, the agent reads its own run, priced by the config', async ({ startStack }) => {
  const tokenPriceTable = { inputPerMillion: 1, outputPerMillion: 2, currency: 'CNY' }
  const { host, model } = await startStack({ config: { enableModelTools: true, tokenPriceTable } })
  const calls = [
    { name: 'trajectory_search', args: { status: 'error' } },
    { name: 'trajectory_step', args: { stepIndex: 0 } },
    { name: 'trajectory_perf', args: {} },
  ]
  const replies = [{ calls: [{ name: 'read', args: { file_path: 'nope' } }] }, { calls }, { text: 'One failed.' }]
  const { sessionId } = await recordSession(host, model, [{ prompt: 'Look at yourself.', replies }])
  const results = model.stepsOf(sessionId).at(-1)!.body!.messages.slice(-3)
  expect(results.map(({ content }) => JSON.parse(content))).toMatchObject([
    { rows: [{ name: 'read', result: { code: 'FS_NOT_FOUND' } }] },
    { stepIndex: 0, tools: expect.arrayContaining(['trajectory_step']) },
    { tools: { read: { failed: 1 } }, cost: { currency: 'CNY' } },
  ])
})
