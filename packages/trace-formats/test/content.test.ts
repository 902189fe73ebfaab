import { perfOf, stepOf } from '@dsh-debugger/trajectory'
import { expect, test } from 'vitest'
import { diagnose } from '../../diagnosis/src/index.ts'
import { lines, readFiles } from './files.ts'

const read = async (text: string) => (await readFiles({ 'trace.json': text }))[0]
const use = (id: string, command: string) => ({ type: 'tool_use', id, name: 'bash', input: { command } })
const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AA==' } }
const MESSAGES = [
  { role: 'user', content: [{ type: 'text', text: 'Fix it' }, image] },
  { role: 'assistant', content: [{ type: 'thinking', thinking: 'Look first.' }, use('a', 'ls'), use('b', 'make')] },
  {
    role: 'user',
    content: [
      { type: 'tool_result', tool_use_id: 'b', content: 'No rule', is_error: true },
      { type: 'tool_result', tool_use_id: 'a', content: [{ type: 'text', text: 'cart.js' }, image] },
      { type: 'text', text: 'A reminder' },
    ],
  },
  { role: 'assistant', content: [{ type: 'redacted_thinking', data: 'x' }, use('c', 'make all')] },
  { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'c' }] },
  { role: 'assistant', content: 'Fixed.' },
]
const BODY = {
  model: 'claude',
  system: [{ type: 'text', text: 'Be brief.' }],
  tools: [{ name: 'bash', description: 'Runs', input_schema: { type: 'object' } }],
  messages: MESSAGES,
}

test.each([
  ['an array', JSON.stringify(MESSAGES)],
  ['a message to a line', lines(MESSAGES)],
  ['a request body', JSON.stringify(BODY)],
  ['a body to a line', lines([BODY, BODY])],
])('Anthropic Messages, as %s, keep every call and result', async (_form, text) => {
  const run = await read(text)
  expect(run.format).toBe('anthropic-messages')
  expect(perfOf(run)).toMatchObject({
    turns: { count: 1, steps: 3 },
    tools: { bash: { calls: 3, ok: 2, failed: 1 } },
    warnings: [],
  })
  expect(stepOf(run, 0).action).toMatchObject({
    assistant: { reasoning: 'Look first.' },
    tools: [{ args: { command: 'ls' }, result: { contentPreview: 'cart.js' } }, { status: 'error' }],
  })
  expect(run.trajectory.entries.filter(({ message }) => message.attachments)).toHaveLength(2)
  expect(diagnose(run).findings).toEqual([])
})

test("a request body's prompt and tools are read, and a reply's usage and the provider's own tools", async () => {
  const content = [
    { type: 'server_tool_use', id: 's', name: 'web_search', input: { query: 'cart' } },
    { type: 'web_search_tool_result', tool_use_id: 's', content: [{ title: 'Carts' }] },
    { type: 'text', text: 'Found.' },
  ]
  const usage = { input_tokens: 1, cache_read_input_tokens: 20, output_tokens: 3 }
  const run = await read(JSON.stringify({ ...BODY, messages: [MESSAGES[0], { role: 'assistant', content, usage }] }))
  expect(stepOf(run, 0)).toMatchObject({
    system: 'Be brief.',
    tools: [{ name: 'bash', parameters: { type: 'object' } }],
  })
  expect(perfOf(run)).toMatchObject({ tokens: { totalInput: 21 }, tools: { web_search: { ok: 1 } }, warnings: [] })
})

const ask = { role: 'user', content: 'Hello' }
const span = (id: number, attributes: object) => ({
  traceId: 't',
  spanId: `s${id}`,
  name: 'span',
  startTimeUnixNano: `${1_700_000_000 + id}000000000`,
  attributes: Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } })),
})
const otlp = (...spans: object[]) => ({
  resourceSpans: [{ scopeSpans: [{ spans: spans.map((one, at) => span(at, one)) }] }],
})
const CHAT = { 'gen_ai.operation.name': 'chat' }

test.each(
  [[{ type: 'hologram', data: 'x' }], [{ hologram: { data: 'x' } }]].flatMap((odd) => [
    ['gemini', [[{ role: 'model', parts: odd }]]],
    ['openai-chat', [[ask, { role: 'assistant', content: odd }]]],
    ['anthropic-messages', [{ ...BODY, messages: [ask, { role: 'assistant', content: odd }] }]],
    ['claude-code', [{ type: 'assistant', sessionId: 's', uuid: 'u', message: { content: odd } }]],
    ['codex', [{ type: 'response_item', payload: { type: 'message', role: 'assistant', content: odd } }]],
    ['atif', [{ schema_version: 'ATIF-v1.6', steps: [{ source: 'agent', message: odd }] }]],
    ['otlp', [otlp({ ...CHAT, 'gen_ai.output.messages': JSON.stringify([{ role: 'assistant', parts: odd }]) })]],
  ]),
)('%s: a block of an unknown type is named, and is no empty reply', async (format, records) => {
  const run = await read(lines(records))
  expect(run.format).toBe(format)
  expect(run.warnings).toContainEqual({ kind: 'unknown-block', count: 1, message: expect.stringContaining('hologram') })
  expect(diagnose(run).findings).toEqual([])
})

test('a list of people with roles is no trace', async () => {
  const people = ['user', 'admin', 'developer', 'assistant'].map((role) => ({ name: 'Ann', role }))
  for (const text of [
    JSON.stringify(people),
    lines(people),
    JSON.stringify([people[0]]),
    JSON.stringify({ messages: people }),
    '[{"name":"Ann","role":"admin","content":"hello"},{"name":"Bo","role":"user","content":"x"}]',
    '[{"role":"admin","content":"hello"},{"role":"user","content":"x"}]',
    JSON.stringify(people.map((person) => ({ ...person, content: 'A biography' }))),
  ])
    await expect(read(text)).rejects.toMatchObject({ code: 'run-unknown-format' })
})

test('content that was not recorded is no fault, and the diagnosis says what it could not check', async () => {
  const tool = { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 'search' }
  const run = await read(JSON.stringify(otlp(...Array(5).fill([CHAT, tool]).flat(), CHAT)))
  expect(diagnose(run)).toMatchObject({
    findings: [],
    summary: expect.stringContaining('Not recorded: prompts, replies, arguments, results.'),
    unchecked: { detectors: expect.arrayContaining(['empty-stop', 'call-cycle']) },
    warnings: [{ kind: 'not-recorded' }],
  })
  expect(stepOf(run, 5).action.assistant).toMatchObject({ isUnrecorded: true })

  const hidden = { 'openinference.span.kind': 'LLM', 'llm.output_messages.0.message.role': 'assistant' }
  for (const trace of [
    otlp({ ...hidden, 'llm.output_messages.0.message.content': '__REDACTED__' }),
    [ask, { role: 'assistant' }],
  ])
    expect(diagnose(await read(JSON.stringify(trace))).findings).toEqual([])

  const empty = JSON.stringify([{ role: 'assistant', parts: [{ type: 'text', content: '' }] }])
  for (const trace of [otlp({ ...CHAT, 'gen_ai.output.messages': empty }), [ask, { role: 'assistant', content: '' }]])
    expect(diagnose(await read(JSON.stringify(trace))).rootCause).toMatchObject({ detector: 'empty-stop' })
})

const CONVERSE = [
  { role: 'user', content: [{ text: 'Fix it' }, { cachePoint: { type: 'default' } }] },
  {
    role: 'assistant',
    content: [
      { reasoningContent: { reasoningText: { text: 'Look first.' } } },
      ...['ls', 'make'].map((command) => ({ toolUse: { toolUseId: command, name: 'bash', input: { command } } })),
    ],
  },
  {
    role: 'user',
    content: [
      { toolResult: { toolUseId: 'ls', content: [{ json: { output: 'cart.js' } }] } },
      { toolResult: { toolUseId: 'make', content: [{ text: 'No rule' }], status: 'error' } },
    ],
  },
  { role: 'assistant', content: [{ text: 'Fixed.' }] },
]
const GEMINI = [
  { role: 'user', parts: [{ text: 'Fix it' }] },
  {
    role: 'model',
    parts: [
      { text: 'Look first.', thought: true },
      { functionCall: { name: 'bash', args: { command: 'ls' } } },
      { text: null, function_call: { name: 'bash', args: { command: 'make' } } },
    ],
  },
  {
    role: 'user',
    parts: [{ output: 'cart.js' }, { error: 'No rule' }].map((response) => ({
      functionResponse: { name: 'bash', response },
    })),
  },
  { role: 'model', parts: [{ text: 'Fixed.' }] },
]
const [brief, schema] = [[{ text: 'Be brief.' }], { type: 'object' }]
const toolConfig = { tools: [{ toolSpec: { name: 'bash', inputSchema: { json: schema } } }] }
const declared = [{ functionDeclarations: [{ name: 'bash', parameters: schema }] }]

test.each([
  ['bedrock-converse', CONVERSE, { messages: CONVERSE, system: brief, toolConfig }],
  ['gemini', GEMINI, { contents: GEMINI, systemInstruction: { parts: brief }, tools: declared }],
])('%s keeps every call and result', async (format, messages, body) => {
  const run = await read(JSON.stringify(messages))
  expect(run.format).toBe(format)
  expect(perfOf(run)).toMatchObject({
    turns: { count: 1, steps: 2 },
    tools: { bash: { ok: 1, failed: 1 } },
    warnings: [],
  })
  expect(stepOf(run, 0).action).toMatchObject({
    assistant: { reasoning: 'Look first.' },
    tools: [{ args: { command: 'ls' }, result: { contentPreview: '{"output":"cart.js"}' } }, { status: 'error' }],
  })
  expect(stepOf(await read(JSON.stringify(body)), 0)).toMatchObject({
    system: 'Be brief.',
    tools: [{ name: 'bash', parameters: schema }],
  })
})
