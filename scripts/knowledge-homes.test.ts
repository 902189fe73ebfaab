import { expect, test } from 'vitest'
import { misplacedKnowledge } from './knowledge-homes.ts'

const check = (folder: string, source: string) =>
  misplacedKnowledge([{ folder, declared: [], sources: { 'src/a.ts': source } }])

test.each([
  ['intervention', "const agents = ctx.get('agents')", 'host/src/dsh/services.ts'],
  ['host', 'const service = this.#ctx.get(wanted)', 'host/src/dsh/services.ts'],
  ['mcp', "export const inject = ['debuggerOperations', 'webServer']", 'host/'],
  ['observer', "ctx.on('agent/pre-step', listener)", 'host/'],
  ['observer', "ctx.on('internal/status', listener)", 'cordis-internals/'],
  ['host', 'const table = ctx.events._hooks', 'cordis-internals/'],
  ['cli', "join(home, 'profiles', name)", 'dsh-home/'],
  ['replay', "if (record.type === 'tool/result') return", 'session-log/'],
  ['host', "const isPiece = type === 'assistant/chunk'", 'session-log/'],
])('%s may not have %s', (folder, source, home) => {
  expect(check(folder, source)).toEqual([expect.stringContaining(`That belongs in ${home}`)])
})

test('a home may have its own, and anyone our services and a comment', () => {
  expect(check('host', "ctx.on('agent/pre-step', listener)")).toEqual([])
  expect(check('session-log', "const type = 'tool/result'")).toEqual([])
  expect(
    check('mcp', "ctx.get('debuggerStatus')\nexport const inject = ['debuggerOperations']\n// After 'turn/end'."),
  ).toEqual([])
})
