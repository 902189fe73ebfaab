import { AUTHORITIES, DebuggerError, defineOperation, type Caller, type Grants } from '@dsh-debugger/protocol'
import * as v from 'valibot'
import { expect, test, vi } from 'vitest'
import { OperationRegistry } from './registry.ts'

const ALL: Grants = {
  'mcp.sessions.enabled': true,
  'mcp.experiments.enabled': true,
  'mcp.interventions.enabled': true,
  enableModelTools: true,
  'dynamicPlugins.enabled': true,
}
const human: Caller = { kind: 'human' }
const withToken: Caller = { kind: 'mcp' }
const approved: Caller = { kind: 'agent', approve: async () => true }

const input = v.strictObject({ n: v.optional(v.pipe(v.number(), v.integer(), v.maxValue(9)), 1) })

/** One operation for each level, named after it. */
function registryWith(grants: Grants, handler = vi.fn((given) => given)) {
  const registry = new OperationRegistry(grants)
  for (const authority of AUTHORITIES) {
    registry.register(defineOperation({ name: authority, summary: '', authority, input, output: input }), handler)
  }
  return registry
}

test.each<[string, Caller, Grants, string[]]>([
  ['a person', human, {}, ['metadata', 'content', 'experiment', 'intervene']],
  ['a person, with every grant', human, ALL, ['metadata', 'content', 'experiment', 'intervene']],
  ['MCP with a token alone', withToken, {}, ['metadata']],
  ['MCP with sessions', withToken, { 'mcp.sessions.enabled': true }, ['metadata', 'content']],
  ['MCP with experiments', withToken, { 'mcp.experiments.enabled': true }, ['metadata', 'experiment']],
  ['MCP with interventions', withToken, { 'mcp.interventions.enabled': true }, ['metadata', 'intervene']],
  ['MCP with everything', withToken, ALL, ['metadata', 'content', 'experiment', 'intervene']],
  ['the agent by default', approved, {}, ['metadata']],
  [
    'the agent with model tools',
    approved,
    { enableModelTools: true },
    ['metadata', 'content', 'experiment', 'intervene'],
  ],
  ['the agent with dynamic plugins', approved, { 'dynamicPlugins.enabled': true }, ['metadata', 'execute']],
])('%s is listed, and can call, exactly its levels', async (_who, caller, grants, levels) => {
  const registry = registryWith(grants)
  expect(registry.list(caller).map(({ name }) => name)).toEqual(levels)
  const outcomes = await Promise.allSettled(AUTHORITIES.map((name) => registry.call(name, {}, caller)))
  expect(AUTHORITIES.filter((_name, at) => outcomes[at]!.status === 'fulfilled')).toEqual(levels)
})

test('a refusal names what would allow the call', async () => {
  await expect(registryWith({}).call('content', {}, withToken)).rejects.toMatchObject({
    code: 'not-allowed',
    message: expect.stringMatching(/mcp\.sessions\.enabled/),
  })
})

test.each<[string, Caller]>([
  ['absent', { kind: 'agent' }],
  ['refused', { kind: 'agent', approve: async () => false }],
  ['broken', { kind: 'agent', approve: () => Promise.reject(new Error('no answerer')) }],
])('approval that is %s fails closed', async (_how, caller) => {
  const handler = vi.fn()
  await expect(registryWith(ALL, handler).call('experiment', {}, caller)).rejects.toMatchObject({ code: 'not-allowed' })
  expect(handler).not.toHaveBeenCalled()
})

test.each([
  [{ n: 10 }, 'n must be at most 9'],
  [{ n: 1.5 }, 'n must be a whole number'],
  [{ m: 1 }, 'm is not an argument'],
  ['text', 'expected an object'],
])('the input %j is refused before anyone is asked', async (given, reason) => {
  const approve = vi.fn()
  await expect(registryWith(ALL).call('experiment', given, { kind: 'agent', approve })).rejects.toMatchObject({
    code: 'invalid-arguments',
    message: expect.stringContaining(reason),
  })
  expect(approve).not.toHaveBeenCalled()
})

test('the text of an unforeseen error is content; that of a foreseen one is not', async () => {
  const fail = (error: Error) => registryWith({}, vi.fn().mockRejectedValue(error))
  await expect(fail(new RangeError('secret')).call('metadata', {}, withToken)).rejects.toThrow(/failed: RangeError$/)
  await expect(fail(new RangeError('secret')).call('metadata', {}, human)).rejects.toThrow('secret')
  await expect(fail(new DebuggerError('unavailable', 'later')).call('metadata', {}, withToken)).rejects.toThrow('later')
})

test('a name is held once, until it is withdrawn', async () => {
  const registry = new OperationRegistry()
  const operation = defineOperation({ name: 'echo', summary: '', authority: 'metadata', input, output: input })
  const withdraw = registry.register(operation, (given) => given)
  expect(await registry.call('echo', undefined, human)).toEqual({ n: 1 })
  expect(() => registry.register(operation, (given) => given)).toThrow('already registered')
  withdraw()
  await expect(registry.call('echo', {}, human)).rejects.toMatchObject({ code: 'unknown-operation' })
})

test("a model's answers and errors are masked, for any operation, and a person's are not", async () => {
  const text = 'DB_PASS=made-up-42'
  const registry = registryWith(
    ALL,
    vi.fn(({ n }) => (n === 1 ? { text } : Promise.reject(new Error(text)))),
  )
  for (const caller of [withToken, approved, { ...human, redact: true }]) {
    expect(await registry.call('content', {}, caller)).toEqual({ text: 'DB_PASS=[REDACTED:secret]' })
    await expect(registry.call('content', { n: 2 }, caller)).rejects.toThrow('DB_PASS=[REDACTED:secret]')
  }
  for (const caller of [human, { ...withToken, redact: false }])
    expect(await registry.call('content', {}, caller)).toEqual({ text })
})
