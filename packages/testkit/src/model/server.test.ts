import { afterAll, expect, test } from 'vitest'
import { ScriptedModel } from './server.ts'

const model = await ScriptedModel.start()
afterAll(() => model.close())

function post(messages: object[], session = 'one') {
  const headers = { 'x-deepseek-harness-session-id': session }
  return fetch(`${model.url}/chat/completions`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ model: 'm', messages }),
  })
}
const user = (content: string) => ({ role: 'user', content })
const calling = (args: string) => ({
  role: 'assistant',
  content: '',
  tool_calls: [{ id: 'c', function: { name: 'read', arguments: args } }],
})
const result = { role: 'tool', tool_call_id: 'c', content: 'ok' }

test.each([
  ['unanswered tool call', [user('a'), calling('{}')]],
  ['unanswered tool call', [user('a'), calling('{}'), user('b'), result]],
  ['answers no open call', [user('a'), result]],
  ['invalid arguments', [user('a'), calling('{"cut'), result]],
  ['lone UTF-16 surrogate', [user('a\ud83d')]],
])('400 for %s', async (reason, messages) => {
  const response = await post(messages)
  expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(reason)])
  expect(model.requests.at(-1)).toMatchObject({ status: 400 })
})

test('each session goes through a script by itself, failures included', async () => {
  model.script('go', [{ fail: 503 }, { fail: 'disconnect', text: 'cut' }, { text: 'two words' }])
  const messages = [user('go'), calling('{}'), result, user('added by the host')]
  expect((await post(messages)).status).toBe(503)
  await expect((await post(messages)).text()).rejects.toThrow('terminated')
  expect((await (await post(messages)).text()).match(/"content":"[^"]*"/g)).toEqual([
    '"content":"two "',
    '"content":"words"',
  ])
  expect((await post(messages, 'two')).status).toBe(503)
})

test('a prompt that extends the one before is a cache hit, and one that changes its start is not', async () => {
  const long = 'x'.repeat(4000)
  for (const messages of [[user(long)], [user(long), user('more')], [user(`y${long}`)]])
    await (await post(messages, 'cache')).text()
  expect(model.stepsOf('cache').map(({ usage }) => usage!.prompt_cache_hit_tokens)).toEqual([0, 960, 0])
})
