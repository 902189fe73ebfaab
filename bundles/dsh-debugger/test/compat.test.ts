/** The fields that scripts written for the predecessors read. The lists are theirs, and not taken from our schemas. */
import { readFileSync } from 'node:fs'
import { bash, callTool, FIX_THE_CART, LOOPS, recordSession, runTurn, Stack, connectMcp } from '@dsh-debugger/testkit'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { workbench } from './support.ts'

const stack = new Stack({
  config: {
    enableModelTools: true,
    llmModel: 'second-opinion',
    tokenPriceTable: { inputPerMillion: 1, outputPerMillion: 2 },
  },
})
beforeAll(() => stack.start(), 120_000)
afterAll(() => stack.stop())

/** `fields` is a list of dotted paths. */
function has(value, fields: string) {
  for (const path of fields.split(/\s+/)) expect.soft(value, path).toHaveProperty(path)
  return value
}

const within = (prefix: string, fields: string) => fields.replace(/\S+/g, `${prefix}.$&`)
const WINDOW = within('window', 'bounded retained matched returned truncated')
const FIBER = 'uid name state parent inject effects'
const LISTENER = 'id event order prepend global owner.uid owner.name owner.state'
const SESSION =
  'debugSessionId targetId targetEpoch status stale staleReason createdAt lastAccessedAt observationSequence'
const TARGET = 'targetId targetEpoch type status metadata.title metadata.pluginVersion metadata.cordisVersion'
const LEASE = 'leaseId source startedAt expiresAt'
const TIMES = 'returnedAt settledAt outcome'

test('dsh-cordis-devtools: the 15 tools', async () => {
  const mcp = await connectMcp(stack.endpoint, stack.token)
  onTestFinished(() => mcp.close())
  const call = (name: string, input = {}) => callTool(mcp, `cordis_${name}`, input)

  const [target] = (await call('list_debug_targets')).targets
  has(target, TARGET)
  expect(target.capabilities).toEqual(
    expect.arrayContaining(
      'target-discovery debug-session runtime-snapshot runtime-wait checkpoint-compare waterfall-profiler'.split(' '),
    ),
  )
  const { debugSessionId } = has(await call('attach_debug_session', { targetId: target.targetId }), SESSION)
  const baseline = has(
    await call('capture_checkpoint'),
    `schemaVersion capturedAt scope digest events.0.name events.0.listenerCount ${within('listeners.0', LISTENER)}
    ${within('fibers.0', `${FIBER} ownedEvents`)}`,
  )
  const { lease } = has(
    await call('start_waterfall_experiment', { ttlMs: 60_000, debugSessionId }),
    `outcome ${within('lease', LEASE)} status.generatedAt status.instrumentation`,
  )
  has(await call('waterfall_experiment_status'), `generatedAt instrumentation ${within('owner', `kind ${LEASE}`)}`)
  const { eventCursor } = await call('debug_snapshot', { debugSessionId })
  await recordSession(stack.host, stack.model, [{ prompt: 'Hello', replies: [] }])
  has(await call('stop_waterfall_experiment', { leaseId: lease.leaseId, debugSessionId }), 'outcome status.owner.kind')

  has(
    await call('runtime_summary'),
    `generatedAt events listeners liveFibers dispatchWindow.bounded dispatchWindow.retained profiler.instrumentation
    profiler.traces.bounded profiler.traces.retained`,
  )
  const event = 'agent/pre-step'
  const { listeners } = has(
    await call('inspect_event', { name: event }),
    `generatedAt name found listenerCount ${within('listeners.0', `${LISTENER} ownerLive`)}`,
  )
  has(
    await call('inspect_fiber', { uid: listeners[0].owner.uid }),
    `generatedAt selector ${within('matches.0', `${FIBER} effects.0.label effects.0.children ownedListenerIds ownedEvents recentDispatchContextHits`)}`,
  )
  has(
    await call('search_dispatches', { event, mode: 'waterfall', limit: 100 }),
    `generatedAt ${WINDOW} ${within('records.0', 'id timestamp mode event argCount registeredListeners thisFiber')}`,
  )
  const { traces } = has(
    await call('profiler_traces', { event, experimentId: lease.leaseId }),
    `generatedAt instrumentation ${WINDOW}`,
  )
  expect(has(traces[0], `id event startedAt ${TIMES}`)).toMatchObject({
    version: 1,
    mode: 'waterfall',
    experimentId: lease.leaseId,
  })
  has(
    traces[0].listeners[0],
    `id listenerId owner order enteredAt ${TIMES} ${within('nextCalls.0', `id calledAt ${TIMES}`)}`,
  )
  for (const [name, input] of [
    ['search_dispatches', { limit: 101 }],
    ['profiler_traces', { limit: 0 }],
    ['start_waterfall_experiment', { ttlMs: 60_001 }],
    ['wait_for_runtime_change', { debugSessionId, timeoutMs: 60_001 }],
    ['debug_snapshot', { debugSessionId, catalogs: { events: { limit: 101 } } }],
  ])
    await expect(call(name, input)).rejects.toThrow('Invalid arguments')

  const counts = 'beforeCount afterCount delta'
  has(
    await call('compare_current', { baseline }),
    `changed baselineDigest current.digest ${within('events.0', 'name beforeListenerCount afterListenerCount delta')}
    ${within('listenerGroups.0', `${counts} ${within('descriptor', 'event ownerName prepend global')}`)}
    ${within('fiberGroups.0', `${counts} ${within('descriptor', 'name state parentName inject ownedEvents effects')}`)}`,
  )
  has(
    await call('debug_snapshot', { debugSessionId }),
    `generatedAt eventCursor ${within('target', TARGET)} ${within('session', SESSION)} profiler.instrumentation profiler.traceCount
    ${within('summary', 'generatedAt events listeners liveFibers dispatchesRetained tracesRetained')}
    ${within('events', 'items.0.name items.0.listenerCount')} candidates.items
    ${within('events.window', 'bounded limit returned total truncated cursor nextCursor')}
    ${within('fibers.items.0', 'uid name state parentUid ownedListenerCount ownedEventCount')}
    ${within('dispatches.items.0', 'dispatchId timestamp event mode registeredListeners')}`,
  )
  expect(await call('debug_snapshot', { debugSessionId, sections: ['summary'] })).toMatchObject({ events: null })
  for (const [type, fields] of Object.entries({
    'dispatch-observed': 'dispatchId event mode argCount registeredListeners',
    'profiler-trace-updated': 'traceId event',
    'profiler-status-changed': 'instrumentation',
    'topology-invalidated': 'reason',
  })) {
    const { window } = await call('wait_for_runtime_change', {
      debugSessionId,
      afterSequence: eventCursor,
      timeoutMs: 0,
    })
    const afterSequence = Math.max(eventCursor, window.oldestSequence)
    has(
      await call('wait_for_runtime_change', { debugSessionId, type, afterSequence, timeoutMs: 0 }),
      `outcome session ${within('observation', `sequence observedAt type ${fields}`)}
      ${within('window', 'bounded oldestSequence newestSequence retained truncated gap')}`,
    )
  }
  has(await call('detach_debug_session', { debugSessionId }), SESSION)
  await expect(call('detach_debug_session', { debugSessionId: 'nobody' })).rejects.toThrow('session')
})

test('dsh-trajectory-debug: the RPC methods', async () => {
  const { sessionId } = await recordSession(stack.host, stack.model, FIX_THE_CART)
  const rpc = (method: string, params = {}) => workbench(stack.host)(method, { sessionId, ...params })

  const { rows } = has(
    await rpc('trajectory.list', { query: { window: { offset: 0, limit: 100 } } }),
    'sessionId asOfSeq stepCount turnCount',
  )
  const first = (kind: string) => rows.find((row) => row.kind === kind)
  has(first('turn'), 'seq turn time durationMs reason')
  has(
    first('step'),
    'seq turn step status modelMs ttftMs decodeMs inputTokens outputTokens reasoningSnippet messageSeq',
  )
  const call = has(first('tool'), 'seq step callId name args durationMs status result.isError result.contentPreview')
  has(
    rows.find(({ status }) => status === 'error'),
    'result.code result.message',
  )

  const { modelView } = has(
    await rpc('step.context', { stepIndex: 1 }),
    `seq nextCursor.nextSeq action.tools.0.callId ${within('action.assistant', 'provider model text')}`,
  )
  has(
    modelView.find(({ role }) => role === 'assistant'),
    `content ${within('toolCall', 'name args callId')}`,
  )
  has(
    modelView.find(({ toolResult }) => toolResult),
    within('toolResult', 'callId isError preview'),
  )
  const cursor = has(await rpc('replay.start'), 'sessionId nextSeq stepIndex')
  has(await rpc('replay.step', { cursor }), 'cursor context.seq status')
  has(
    await rpc('perf'),
    `sessionId asOfSeq ${within('tools.bash', 'calls ok failed ms.avg ms.p50 ms.p90 ms.p95')}
    ${within('failures.0', 'category.kind category.code count sampleSeqs')} ${within('tokens', 'totalInput totalOutput byStep byToolType')}
    ${within('timing', 'llmMs ttftMs ttftSteps decodeMs decodeTokens toolMs')}
    ${within('turns', 'count steps maxTokensEnds retries')} ${within('cost', 'input output total currency')}`,
  )

  const id = await rpc('breakpoint.set', { spec: { at: 'turn', turn: 9 } })
  expect(id).toMatch(/^bp-\d+$/)
  has((await rpc('breakpoint.list'))[0], 'id sessionId spec enabled')
  expect([await rpc('breakpoint.remove', { id }), await rpc('breakpoint.resume')]).toEqual([null, null])
  has(
    await rpc('intervention.rerunTool', { seq: call.seq, editedArgs: null }),
    'id sessionId seq toolName oldArgs newArgs oldResult diff ts',
  )

  stack.model.script('Look around.', [
    { calls: [{ name: 'bash', args: { ...call.args, command: 'ls' } }] },
    { text: 'Seen.' },
  ])
  const req = {
    boundarySeq: first('step').seq,
    label: 'Other',
    instruction: 'Look around.',
    cascade: 'truncate',
    wait: true,
  }
  const VARIANT = 'id sessionId parentSessionId boundarySeq label status createdAt'
  const variant = has(await rpc('variant.fork', { req }), VARIANT)
  has((await rpc('variant.list'))[0], VARIANT)
  has(
    await rpc('variant.compare', { base: sessionId, head: variant.id }),
    `base head baseStepCount headStepCount stepsChanged summary ${within('toolsChanged.0', 'step name kind diff')}
    ${within('resultDiffs.0', 'step callId basePreview headPreview changed')}
    ${within('tokens', 'base.input base.output head.input head.output')} ${within('timing', 'base head llmBase llmHead')}`,
  )
  for (const format of ['json', 'csv', 'markdown', 'trace'])
    expect(await rpc('export', { format })).toMatchObject({ sessionId, format, content: expect.any(String) })
  expect((await rpc('export', { format: 'csv' })).content).toMatch(/^tool,calls,ok,failed,avgMs,p50Ms,p90Ms,p95Ms/)
})

test('dsh-trajectory-debug: a result too long for the log says where the rest is', async () => {
  const replies = [{ calls: [bash('seq 12000')] }, { text: 'Counted.' }]
  const { sessionId } = await recordSession(stack.host, stack.model, [{ prompt: 'Count.', replies }])
  const { rows } = await workbench(stack.host)('trajectory.list', {
    sessionId,
    query: { filter: { toolName: 'bash' } },
  })
  expect(readFileSync(rows[0].result.spillLocator, 'utf8')).toContain('\n6000\n')
})

test("dsh-agentdebugx: llmModel takes the place of the session's model", async () => {
  const { sessionId: run } = await recordSession(stack.host, stack.model, LOOPS)
  const before = stack.model.requests.length
  await stack.call('session_diagnose', { run, mode: 'deep' })
  expect(stack.model.requests[before]!.body!.model).toBe('second-opinion')
})

test('dsh-agentdebugx: its tools', async () => {
  const { host, model } = stack
  const { sessionId } = await recordSession(host, model, LOOPS)
  const calls = ['list_sessions', 'diagnose', 'capabilities'].map((name) => ({ name: `agentdebug_${name}`, args: {} }))
  await runTurn(host, model, sessionId, { prompt: 'What went wrong?', replies: [{ calls }, { text: 'A loop.' }] })
  const [list, summary, capabilities] = model
    .stepsOf(sessionId)
    .at(-1)!
    .body!.messages.slice(-3)
    .map(({ content }) => JSON.parse(content))
  has(
    list,
    `scanned skipped query limit root available warnings
    ${within('sessions.0', 'path relativePath sessionId cwd workspace firstUserPrompt modifiedAt modifiedTimeMs')}`,
  )
  has(
    summary,
    'traceId reportId summary suggestions.0 findingCount mode rootCauseEventId rootCauseAgent rootCauseStepIndex',
  )
  expect(summary.traceId).toBe(`dsh_${sessionId}`)
  has(
    capabilities,
    `identity agentdebugxVersion toolsInThisSession automaticBehavior diagnosisInThisSession ingestFormats readableTraceRoots
    ${within('diagnoseComponents.0', 'id stage name enabledByDefault requiresLlm')} cliOnlyCapabilities limitations dashboardUrl`,
  )
})
