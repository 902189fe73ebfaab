import { delimiter } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { captureOf, grantsOf, readableRootsOf, readConfig } from './config.ts'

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

test("dsh-agentdebugx's variables count where the config is silent", () => {
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('AGENTDEBUGX_TRACE_ROOTS', ['/a', '/b'].join(delimiter))
  vi.stubEnv('AGENTDEBUGX_AUTO_CAPTURE', 'true')
  vi.stubEnv('AGENTDEBUGX_AUTO_OPEN', 'turn')
  const settingsOf = (raw: object) => ({
    ...captureOf(readConfig(raw).config),
    ...readableRootsOf(readConfig(raw).config),
  })
  expect(settingsOf({})).toMatchObject({ traceRoots: ['/a', '/b'], autoCapture: true, autoOpen: 'turn' })
  const own = { traceRoots: ['/c'], autoCapture: false, autoOpen: 'off' }
  expect(settingsOf(own)).toMatchObject(own)
})

test('the presence of mcp.experiments grants the status tool, and not the profiler', () => {
  const grants = (mcp: object) => grantsOf(readConfig({ mcp }).config)
  expect(grants({})['mcp.experiments']).toBe(false)
  expect(grants({ experiments: {} })).toMatchObject({ 'mcp.experiments': true, 'mcp.experiments.enabled': false })
})
