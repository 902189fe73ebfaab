import { perfOf, rowsOf, stepOf } from '@dsh-debugger/trajectory'
import { expect, test } from 'vitest'
import { lines, readFiles, readOne } from './files.ts'

const claude = (type, message, more = {}) => ({ type, sessionId: 's', uuid: 'u', message, ...more })
const replyLine = (id, block, output) =>
  claude('assistant', {
    id,
    content: [block],
    usage: { input_tokens: 1, cache_read_input_tokens: 20, cache_creation_input_tokens: 300, output_tokens: output },
  })
const CLAUDE = [
  { type: 'summary', summary: 'Sums' },
  claude('user', { content: 'Add 一 and 二' }),
  claude('user', { content: 'A caveat' }, { isMeta: true }),
  replyLine('m1', { type: 'thinking', thinking: 'Delegate.' }, 2),
  replyLine('m1', { type: 'tool_use', id: 't', name: 'Task', input: { prompt: 'Add' } }, 9),
  claude('user', { content: [{ type: 'tool_result', tool_use_id: 't', content: [{ type: 'text', text: '3' }] }] }),
  replyLine('m2', { type: 'text', text: '3' }, 4),
  claude('assistant', { id: 'm3', model: '<synthetic>', content: 'No response requested.' }),
]

test('Claude Code: a split reply counts once, with its last usage and its cached input', async () => {
  const child = [claude('user', { content: 'Add' }), replyLine('c', { type: 'text', text: '3' }, 5)]
  const [run] = await readFiles({ 's.jsonl': lines(CLAUDE), 's/subagents/agent-a.jsonl': lines(child) })
  expect(perfOf(run)).toMatchObject({
    turns: { count: 1, steps: 2 },
    tokens: { totalInput: 642, cacheRead: 40, totalOutput: 13 },
    subagents: { count: 1, totalOutput: 5 },
    warnings: [],
  })
  expect(rowsOf(run).rows[2]).toMatchObject({ seq: 4, status: 'ok', subagents: [{ sessionId: 'a' }] })
})

test('a BOM, CRLF, blank lines, UTF-16 and a half-written last line read like a clean file', async () => {
  const clean = lines(CLAUDE)
  const { rows } = rowsOf(await readOne(clean))
  const windows = `\ufeff${clean.replaceAll('\n', '\r\n\r\n')}`
  for (const variant of [windows, Buffer.from(windows, 'utf16le'), clean.trim(), CLAUDE]) {
    expect(rowsOf(await readOne(variant))).toMatchObject({ rows, warnings: [] })
  }
  const damaged = rowsOf(await readOne(`${clean}{"type":"novel"}\n{"type":"us`))
  expect(damaged).toMatchObject({ rows, warnings: [{ kind: 'torn-tail' }, { kind: 'unknown-event' }] })
})

const item = (payload) => ({ type: 'response_item', payload })
const said = (role, text) => item({ type: 'message', role, content: [{ type: 'input_text', text }] })
const tokens = (input) => ({ input_tokens: input, cached_input_tokens: input / 10, output_tokens: 5 })
const count = (total, last) => ({
  type: 'event_msg',
  payload: { type: 'token_count', info: { total_token_usage: tokens(total), last_token_usage: tokens(last) } },
})
const call = item({ type: 'function_call', name: 'shell', call_id: 'c', arguments: '{}' })
const output = item({
  type: 'function_call_output',
  call_id: 'c',
  output: '{"output":"no","metadata":{"exit_code":2}}',
})
const context = { type: 'turn_context', payload: { model: 'm' } }
const done = said('assistant', 'Done')

test.each([
  ['before', [count(100, 100), call, output, context, count(100, 100), count(300, 200), done]],
  ['after', [call, count(100, 100), output, context, count(100, 100), done, count(300, 200), count(300, 200)]],
])('Codex: a repeated count is one count, when counts come %s their items', async (_, rest) => {
  const echo = { type: 'event_msg', payload: { type: 'user_message', message: 'Go' } }
  const run = await readOne(lines([said('user', '<environment_context>x'), said('user', 'Go'), echo, context, ...rest]))
  expect(perfOf(run)).toMatchObject({
    turns: { count: 1, steps: 2 },
    tokens: { totalInput: 300, cacheRead: 30, byStep: [{ input: 100 }, { input: 200 }] },
    tools: { shell: { ok: 1, nonZeroExits: 1 } },
  })
  expect(run.trajectory.rows[0].prompt).toBe('Go')
})

test('Codex: the oldest files have no envelope', async () => {
  const bare = [said('user', 'Go'), call, output, done].map(({ payload }) => payload)
  const run = await readOne(lines([{ id: 'old' }, { record_type: 'state' }, ...bare]))
  expect(perfOf(run)).toMatchObject({ sessionId: 'old', turns: { steps: 2 }, warnings: [] })
})

const CHAT = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: [{ type: 'text', text: 'Refund' }] },
  { role: 'assistant', content: null, tool_calls: [{ id: 'a', function: { name: 'refund', arguments: '{"bad' } }] },
  { role: 'tool', tool_call_id: 'a', content: 'Error: no such order' },
  { role: 'assistant', content: 'Sorry.' },
]

test.each([[CHAT], [{ messages: CHAT }], [lines(CHAT)]])(
  'chat: seq is the index, and tokens are unknown (%#)',
  async (content) => {
    const run = await readOne(content)
    expect(rowsOf(run).rows).toMatchObject([
      { seq: 1, reason: 'completed' },
      { seq: 2 },
      { seq: 2, args: '{"bad', status: 'error', result: { seq: 3 } },
      { seq: 4 },
    ])
    expect(perfOf(run)).toMatchObject({ tokens: { totalInput: null }, timing: { llmMs: null } })
    expect(stepOf(run, 1)).toMatchObject({ system: 'Be brief.', modelViewPage: { total: 3 } })
  },
)

test('a store yields each run, whose outcome is in none of its events', async () => {
  const runs = await readFiles({ store: lines([true, false].map((succeeded) => ({ succeeded, messages: CHAT }))) })
  expect(runs.map(({ recordedOutcome }) => recordedOutcome.status)).toEqual(['success', 'failure'])
  expect(runs[0].trajectory.events).toEqual(runs[1].trajectory.events)
})

const metrics = { prompt_tokens: 100, cached_tokens: 60, completion_tokens: 7 }
const atif = (steps, more = {}) => ({ schema_version: 'ATIF-v1.7', session_id: 'a', steps, ...more })

test('ATIF: copied context and steps with no model call are not billed, and references stay in the folder', async () => {
  const references = [{ trajectory_id: 'kid' }, { trajectory_path: 'near.json' }, { trajectory_path: '../far.json' }]
  const child = atif([{ source: 'agent', metrics }], { trajectory_id: 'kid' })
  const steps = [
    { source: 'agent', message: 'Earlier', is_copied_context: true, metrics },
    { source: 'user', message: 'Go' },
    {
      source: 'agent',
      metrics,
      tool_calls: [{ tool_call_id: 'c', function_name: 'ls', arguments: {} }],
      observation: { results: [{ content: 'a.txt', subagent_trajectory_ref: references }] },
    },
    { source: 'agent', message: '', llm_call_count: 0, observation: { results: [{ content: 'Parse error' }] } },
  ]
  const [run] = await readFiles({
    'in/run.json': atif(steps, { subagent_trajectories: [child] }),
    'in/near.json': child,
    'far.json': child,
  })
  expect(perfOf(run)).toMatchObject({
    turns: { steps: 1 },
    tokens: { totalInput: 100, cacheRead: 60 },
    tools: { ls: { ok: 1 } },
    subagents: { count: 2, totalInput: 200 },
    warnings: [{ kind: 'subagent-left-out', count: 1 }],
  })
})

test('OSWorld: the outcome is in result.txt, and belongs to the last try', async () => {
  const step = (step_num, action, more = {}) => ({
    step_num,
    action,
    action_timestamp: '20260102@030405',
    reward: 0,
    ...more,
  })
  const tries = [
    step(1, 'WAIT'),
    { Error: 'Time limit' },
    step(1, 'click()'),
    step(1, 'type()'),
    step(2, 'DONE', { done: true }),
  ]
  const files = {
    'job/traj.jsonl': lines(tries),
    'job/result.txt': '1.0\n',
    'job/job.json': { instruction: 'Open it' },
  }
  const [crashed, passed] = await readFiles(files, 'job')
  expect(crashed.recordedOutcome).toBeUndefined()
  expect(crashed.trajectory.rows[0]).toMatchObject({ reason: 'error', errorMessage: 'Time limit' })
  expect(passed.recordedOutcome).toMatchObject({ status: 'success', resultScore: 1 })
  expect(passed.trajectory.rows[0]).toMatchObject({ prompt: 'Open it', reason: 'completed' })
  expect(perfOf(passed)).toMatchObject({ turns: { steps: 2 }, tools: { pyautogui: { calls: 2 } } })
})

test('OTLP: of nested spans that repeat usage only the innermost counts, in any order or dialect', async () => {
  const span = (spanId, parentSpanId, second, fields) => ({
    traceId: 't',
    spanId,
    parentSpanId,
    startTimeUnixNano: second * 1e9,
    endTimeUnixNano: `${second + 1}000000000`,
    attributes: Object.entries(fields).map(([key, value]) => ({
      key,
      value: typeof value === 'string' ? { stringValue: value } : { intValue: String(value) },
    })),
  })
  const used = { 'gen_ai.usage.input_tokens': 50, 'gen_ai.usage.cache_read_input_tokens': 10 }
  const spans = [
    span('late', 'agent', 9, { 'openinference.span.kind': 'LLM', 'llm.token_count.prompt': 7 }),
    span('inner', 'noise', 3, { ...used, 'gen_ai.prompt.0.role': 'user', 'gen_ai.prompt.0.content': 'Go' }),
    span('noise', 'outer', 3, { 'http.method': 'POST' }),
    span('outer', 'agent', 2, { ...used, 'gen_ai.operation.name': 'generate_content' }),
    span('tool', 'outer', 5, { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 'ls' }),
    span('agent', undefined, 1, { ...used, 'gen_ai.operation.name': 'invoke_agent' }),
    span('loop', 'loop', 1, { 'http.method': 'GET' }),
  ]
  const run = await readOne({ batches: [{ instrumentationLibrarySpans: [{ spans }] }] })
  expect(perfOf(run).tokens).toMatchObject({ totalInput: 57, cacheRead: 10, byStep: [{ input: 50 }, { input: 7 }] })
  expect(rowsOf(run).rows).toMatchObject([{ prompt: 'Go' }, { seq: 1 }, { name: 'ls', durationMs: 1000 }, { seq: 0 }])
})

test("AgentDebugX: a tool's name has three homes, and a store's last duplicate wins", async () => {
  const calls = [{ module: 'a' }, { input: { tool: 'b', args: {} } }, { agent_name: 'c' }]
  const events = calls.flatMap((named) => [
    { event_type: 'tool.call', ...named },
    { event_type: named.module ? 'error' : 'tool.result' },
  ])
  const metadata = { status: 'failure', result_score: 0 }
  const runs = await readFiles({
    store: lines([
      { trace_id: 't', events: [] },
      { trace_id: 't', goal: 'Go', metadata, events },
    ]),
  })
  expect(runs).toMatchObject([{ recordedOutcome: { status: 'failure', resultScore: 0 } }])
  expect(perfOf(runs[0]).tools).toMatchObject({ a: { failed: 1 }, b: { ok: 1 }, c: { ok: 1 } })
})

test.each(['hello', '{"a":1}', '[]', 'null', '['.repeat(100_000) + ']'.repeat(100_000)])(
  'an unknown file gets the list of formats (%#)',
  (content) =>
    expect(readOne(content)).rejects.toThrow(
      /DSH session logs, AgentDebugX JSON, ATIF, OTLP.*Codex, Claude Code, OSWorld/,
    ),
)
