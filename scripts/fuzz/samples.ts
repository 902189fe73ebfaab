/** A small trace in each format that we import and do not export, with the fields that its importer reads. */
const at = (second: number): string => new Date(Date.UTC(2026, 0, 2, 3, 4, second)).toISOString()
const timed = (records: object[]): object[] => records.map((record, second) => ({ timestamp: at(second), ...record }))
const text = (words: string): object => ({ type: 'text', text: words })

const usage = { input_tokens: 9, cache_read_input_tokens: 20, cache_creation_input_tokens: 30, output_tokens: 4 }
const user = (content: unknown, more?: object): object => ({ type: 'user', message: { content }, ...more })
const assistant = (id: string, block: object, more?: object): object => ({
  type: 'assistant',
  message: { id, model: 'm', content: [block], stop_reason: 'end_turn', usage },
  ...more,
})
const claudeCode = timed([
  { type: 'summary', summary: 'Sums' },
  user('Add these', { cwd: '/project' }),
  assistant('m1', { type: 'thinking', thinking: 'Delegate.' }),
  assistant('m1', { type: 'tool_use', id: 't1', name: 'Task', input: { prompt: 'Add' } }),
  user('Add', { isSidechain: true, agentId: 'a' }),
  assistant('c1', text('3'), { isSidechain: true }),
  user([{ type: 'tool_result', tool_use_id: 't1', content: [text('3')] }], { toolUseResult: { agentId: 'a' } }),
  { type: 'system', subtype: 'api_error', error: { status: 529, message: 'Overloaded' } },
  assistant('m2', { type: 'tool_use', id: 't2', name: 'Bash', input: { command: 'npm test' } }),
  user([{ type: 'tool_result', tool_use_id: 't2', content: 'Exit code 1', is_error: true }]),
  { type: 'system', subtype: 'compact_boundary', compactMetadata: { preTokens: 900 } },
  user('So far: a sum.', { isCompactSummary: true }),
  assistant('m3', text('All tests pass.')),
  user([text('Again'), { type: 'image' }]),
  assistant('m4', text('API Error'), { isApiErrorMessage: true }),
]).map((line, index) => ({ ...line, sessionId: 's', uuid: `u${index}`, parentUuid: `u${index - 1}` }))

const item = (payload: object): object => ({ type: 'response_item', payload })
const event = (payload: object): object => ({ type: 'event_msg', payload })
const said = (role: string, words: string): object => item({ type: 'message', role, content: [text(words)] })
const tokens = (input: number): object => ({ input_tokens: input, cached_input_tokens: 10, output_tokens: 5 })
const count = (total: number): object =>
  event({
    type: 'token_count',
    info: { total_token_usage: tokens(total), last_token_usage: tokens(100), model_context_window: 1000 },
  })
const codex = timed([
  { type: 'session_meta', payload: { id: 's', cwd: '/project', model_provider: 'p', base_instructions: text('Hi') } },
  said('user', 'Go'),
  { type: 'turn_context', payload: { model: 'm' } },
  item({ type: 'reasoning', summary: [text('Look first.')] }),
  item({ type: 'function_call', name: 'shell', call_id: 'c', arguments: '{"command":["ls"]}' }),
  count(100),
  event({ type: 'exec_command_end', call_id: 'c', exit_code: 2 }),
  item({ type: 'function_call_output', call_id: 'c', output: '{"output":"no","metadata":{"exit_code":2}}' }),
  { type: 'compacted', payload: { message: 'So far', replacement_history: [{ content: [text('Go')] }] } },
  item({ type: 'web_search_call', action: { query: 'ls' } }),
  said('assistant', 'Done'),
  count(200),
  event({ type: 'task_complete' }),
])

const refund = { name: 'refund', arguments: '{"order":1}' }
const openAiChat = {
  id: 'chat',
  model: 'm',
  reward: 0,
  success: false,
  tools: [{ function: { name: 'refund', description: 'Pays back', parameters: { required: ['order'] } } }],
  messages: [
    { role: 'system', content: 'Be brief.' },
    { role: 'user', content: [text('Refund')] },
    { role: 'assistant', content: null, reasoning_content: 'Try.', tool_calls: [{ id: 'a', function: refund }] },
    { role: 'tool', tool_call_id: 'a', content: 'Error: no such order' },
    { role: 'assistant', function_call: refund },
    { role: 'function', content: 'Error: no such order' },
    { role: 'assistant', content: 'It is refunded.' },
  ],
}

const metrics = { prompt_tokens: 100, cached_tokens: 60, completion_tokens: 7 }
const delegating = (id: string): object => ({
  source: 'agent',
  metrics,
  tool_calls: [{ tool_call_id: 'c', function_name: 'task', arguments: { prompt: 'Look' } }],
  observation: { results: [{ source_call_id: 'c', content: 'Ok', subagent_trajectory_ref: [{ trajectory_id: id }] }] },
})
const atif = (id: string, steps: object[], children: object[] = []): object => ({
  schema_version: 'ATIF-v1.7',
  session_id: 's',
  trajectory_id: id,
  agent: { name: 'agent', model_name: 'm' },
  steps: timed([{ source: 'system', message: 'Hi' }, { source: 'user', message: [text('Go')] }, ...steps]),
  subagent_trajectories: children,
})

const osWorld = ['WAIT', 'click()', { action_type: 'CLICK', x: 1 }, 'DONE'].map((action, index) => ({
  instruction: 'Open it',
  step_num: index + 1,
  action_timestamp: `20260102@03040${index}`,
  action,
  response: 'Next.',
  done: action === 'DONE',
  screenshot_file: `${index}.png`,
}))

const span = (id: string, parent: string, attributes: object, second: number): object => ({
  trace_id: 't',
  span_id: id,
  parent_span_id: parent,
  name: id,
  start_time: at(second),
  end_time: at(second + 1),
  status: { code: id === 'tool' ? 2 : 1, message: 'No' },
  attributes,
})
const openInference = {
  'openinference.span.kind': 'LLM',
  'llm.token_count.prompt': 7,
  'llm.input_messages.0.message.role': 'user',
  'llm.input_messages.0.message.content': 'Go',
  'llm.output_messages.0.message.role': 'assistant',
  'llm.output_messages.0.message.tool_calls.0.tool_call.id': 'c',
  'llm.output_messages.0.message.tool_calls.0.tool_call.function.name': 'ls',
}
const spans = [
  span('agent', '', { 'gen_ai.operation.name': 'invoke_agent', 'session.id': 's' }, 0),
  span('outer', 'agent', { 'gen_ai.operation.name': 'chat', 'gen_ai.usage.input_tokens': 7 }, 1),
  span('inner', 'outer', openInference, 1),
  span('tool', 'agent', { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 'ls' }, 2),
  span('child', 'tool', { 'gen_ai.operation.name': 'invoke_agent' }, 3),
  span('ask', 'child', { 'gen_ai.operation.name': 'chat', 'gen_ai.prompt.0.content': 'Look' }, 3),
]

const foreignEvents = timed([
  { event_type: 'observation', input: 'Go' },
  { event_type: 'llm.response', output: 'Looking.' },
  { event_type: 'tool.call', event_id: 'c', input: { tool: 'ls', args: {} }, duration_ms: 5 },
  { event_type: 'tool.result', parent_event_id: 'c', error: 'No' },
  { event_type: 'llm.call', error: 'Timeout' },
  { event_type: 'run.end' },
])

export const SAMPLES: Record<string, unknown[]> = {
  'claude-code': claudeCode,
  codex,
  'openai-chat': [openAiChat],
  atif: [atif('top', [delegating('kid'), { source: 'agent', message: 'Done' }], [atif('kid', [delegating('top')])])],
  osworld: osWorld,
  'bare spans': spans,
  'foreign agentdebugx': [{ trace_id: 't', goal: 'Go', metadata: { result_score: 0 }, events: foreignEvents }],
}
