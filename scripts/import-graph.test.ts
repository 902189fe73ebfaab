import { expect, test } from 'vitest'
import { importViolations } from './import-graph.ts'

const declared = ['protocol', 'observer', 'session-log']
  .map((name) => `@dsh-debugger/${name}`)
  .concat('@deepseek-ai/cordis')
const check = (folder: string, source: string) =>
  importViolations([{ folder, declared, sources: { 'src/a.ts': source } }])

test.each([
  ['mcp', "import { Observer } from '@dsh-debugger/observer'", 'meet only through'],
  ['cli', "const lazy = await import('@dsh-debugger/session-log')", 'meet only through'],
  ['trajectory', "export * from '@dsh-debugger/session-log/plugin'", 'meet only through'],
  ['observer', "import {\n  Context,\n} from '@deepseek-ai/cordis'", 'types only'],
  ['observer', "import type { Session } from '@deepseek-ai/dsh-session'", 'only host'],
  ['observer', "import { x } from '../../mcp/src/index.ts'", 'outside its package'],
  ['observer', "import 'left-pad'", 'does not declare'],
  ['ui', "import { join } from 'node:path'", 'no Node'],
])('%s may not %s', (folder, source, reason) => {
  expect(check(folder, source)).toEqual([expect.stringContaining(reason)])
})

test('protocol, a listed pure library and the bundle are allowed', () => {
  expect(check('mcp', "import { settle } from '@dsh-debugger/protocol'")).toEqual([])
  expect(check('trajectory', "import { readLog } from '@dsh-debugger/session-log'")).toEqual([])
  expect(check('dsh-debugger', "import * as observer from '@dsh-debugger/observer/plugin'")).toEqual([])
})
