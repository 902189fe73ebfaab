import { expect, test } from 'vitest'
import { readConfig } from './config.ts'

test.each([undefined, null, {}, { mcp: null }])('%j means the defaults, with MCP off', (raw) => {
  expect(readConfig(raw)).toMatchObject({
    problems: [],
    config: { maxDispatches: 500, mcp: { enabled: false, port: 43127 } },
  })
})

test('every wrong value is reported by key, without the value, and the right ones are kept', () => {
  const { config, problems } = readConfig({
    maxDispatches: 0,
    mcp: { enabled: true, port: 'SECRET', token: 123, tokn: 'SECRET', sessions: true },
  })
  expect(problems).toEqual([
    { key: 'maxDispatches', message: 'expected a whole number from 1 to 100000.' },
    { key: 'mcp.port', message: 'expected a whole number from 0 to 65535, found a string.' },
    { key: 'mcp.token', message: 'expected a string of printable ASCII with no space, found a number.' },
    { key: 'mcp.sessions', message: 'expected a mapping, found a boolean.' },
    { key: 'mcp.tokn', message: expect.stringMatching(/^unknown key; expected one of the keys enabled, port, token/) },
  ])
  expect(config).toMatchObject({ maxDispatches: 500, mcp: { enabled: true, port: 43127 } })
})

test.each([undefined, null, ''])(
  'a token of %j, as from an unset variable, is a problem and not "no token"',
  (token) => {
    expect(readConfig({ mcp: { token } }).problems).toMatchObject([{ key: 'mcp.token' }])
  },
)

test.each(['text', [1]])('a config of %j is reported whole', (raw) => {
  expect(readConfig(raw).problems).toMatchObject([
    { key: 'config', message: expect.stringContaining('expected a mapping') },
  ])
})
