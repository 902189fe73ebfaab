import { afterAll, expect, test } from 'vitest'
import { ScriptedModel } from './server.ts'

const model = await ScriptedModel.start()
afterAll(() => model.close())

function post(messages: object[], more = {}, headers: object = { 'anthropic-version': '2023-06-01' }) {
  return fetch(`${model.url}/v1/messages`, {
    method: 'POST',
    headers: { 'x-deepseek-harness-session-id': 'one', ...headers },
    body: JSON.stringify({ model: 'm', max_tokens: 100, messages, ...more }),
  })
}
const text = (words: string) => ({ type: 'text', text: words })
const user = (...content: object[]) => ({ role: 'user', content })
const use = (input: unknown = {}) => ({ type: 'tool_use', id: 'c', name: 'read', input })
const assistant = (...content: object[]) => ({ role: 'assistant', content })
const result = { type: 'tool_result', tool_use_id: 'c', content: [text('ok')] }
const hello = user(text('a'))
const tool = { name: 'read', input_schema: {} }

test.each([
  ['unanswered tool call', [hello, assistant(use())]],
  ['unanswered tool call', [hello, assistant(use()), user(text('b'), result)]],
  ['answers no open call', [user(result)]],
  ['not a request to /v1/messages', [hello, assistant(use('{"cut')), user(result)]],
  ['not a request to /v1/messages', [hello], { max_tokens: undefined }],
  ['lone UTF-16 surrogate', [user(text('a\ud83d'))]],
  ['empty content', [user(text(''))]],
  ['first message', [assistant(text('a'))]],
  ['under the role user', [user(use())]],
  ['does not follow a user turn', [hello, assistant(text('b')), { role: 'system', content: [text('c')] }]],
  ['id c is not unique', [hello, assistant(use(), use()), user(result)]],
  ['name read is not unique', [hello], { tools: [tool, tool] }],
  ['anthropic-version', [hello], {}, {}],
])('400 for %s', async (reason, ...request) => {
  const response = await post(...request)
  const error = { type: 'invalid_request_error', message: expect.stringContaining(reason) }
  expect([response.status, await response.json()]).toEqual([400, { type: 'error', error }])
})

test('a reply is streamed in blocks, and its usage counts the cached part apart', async () => {
  const long = 'x'.repeat(4000)
  model.script(long, [{ text: 'first' }, { reasoning: 'Hm', calls: [{ name: 'read', args: {} }] }])
  await (await post([user(text(long))])).text()
  const stream = await (await post([user(text(long), text('added by the host'))])).text()
  const events = [...stream.matchAll(/^data: (.*)/gm)].map(([, data]) => JSON.parse(data!))
  expect(events.flatMap((event) => event.content_block?.type ?? [])).toEqual(['thinking', 'tool_use'])
  const billed = model.requests.at(-1)!.usage!.prompt_tokens
  expect(events.slice(-2)).toMatchObject([
    { delta: { stop_reason: 'tool_use' }, usage: { cache_read_input_tokens: 960, input_tokens: billed - 960 } },
    { type: 'message_stop' },
  ])
})
