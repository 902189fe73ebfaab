import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, expect, test, vi } from 'vitest'
import { Code } from './code.ts'
import { vetErrorName, vetErrorText } from './error-text.ts'
import { personalRemover } from './personal.ts'

const folder = mkdtempSync(join(tmpdir(), 'dsh-debugger-'))
afterAll(() => rmSync(folder, { recursive: true }))

function codeOf(name: string, source: string) {
  writeFileSync(join(folder, name), source)
  return new Code(() => [join(folder, name)])
}

const witnesses = {
  own: codeOf(
    'plugin.js',
    `import { gone } from 'left-out'
    const MODES = ['staging', 'production', 'not found', 'advice', 'Good morning all']
    export function apply(agent, prompt, config, error) {
      agent.session.events.findLast(config.staging)
      if (a) throw new Error('cannot parse ' + prompt)
      if (b) throw Error('bad key ' + config.key)
      if (c) throw new Error(\`could not save \${prompt} to disk: \${error.message}\`)
      if (d) throw new Error('无法解析' + prompt)
      throw new Error('Refused')
    }`,
  ),
  others: codeOf('dsh.js', 'throw new Error(`prompt section "${name}" order must be a finite number`)'),
  publicNames: new Set(['dsh-notes']),
  configValues: new Set(['staging', 'Good morning all']),
}

test.for([
  ["Cannot read properties of undefined (reading 'findLast')"],
  ['agent.session.events.findLast is not a function'],
  ['Refused'],
  ['prompt section "advice" order must be a finite number'],
  ["The requested module 'left-out' does not provide an export named 'gone'"],
  ['cannot parse fire the whole team', 'cannot parse …'],
  ['cannot parse production', 'cannot parse …'],
  ['cannot parse not found', 'cannot parse …'],
  ['bad key staging', 'bad key …'],
  ['bad key 4711', 'bad key …'],
  ['无法解析我的工资单', '无法解析…'],
  ['production', '…'],
  ['Good morning all', '…'],
  ['not found are my keys', '…'],
  ["Cannot read properties of undefined (reading 'staging')", "Cannot read properties of undefined (reading '…')"],
  ["Cannot read properties of null (reading 'payroll')", "Cannot read properties of null (reading '…')"],
  ["Cannot create property 'events' on string 'prompt'", "Cannot create property 'events' on …"],
  ['"fire them" is not a function', '… is not a function'],
  ['Unexpected token \'f\', "fire them" is not valid JSON', 'Unexpected token … is not valid JSON'],
  ['prompt section "payroll" order must be a finite number', 'prompt section "…" order must be a finite number'],
  ["Cannot find package 'left-out' imported from /home/ada/a.js", "Cannot find package 'left-out' imported from …"],
  [
    "could not save my\nnotes to disk: ENOENT: no such file or directory, open 'C:\\Users\\Ada L\\pay.txt'",
    "could not save … to disk: ENOENT: no such file or directory, open '…'",
  ],
  ["merger: Cannot read properties of null (reading 'events')", "…: Cannot read properties of null (reading 'events')"],
  ['[merger] agent.session is not a function', '…] agent.session is not a function'],
  ['connect ECONNREFUSED 10.1.2.3:443', 'connect ECONNREFUSED …'],
])('%s', async ([text, vetted = text]) => expect(await vetErrorText(text, witnesses)).toBe(vetted))

test('a word that no code has never gets through, whatever stands around it', async () => {
  const part = fc.constantFrom('cannot parse ', "Cannot read properties of undefined (reading '", "')", '"', '.', ' ')
  const text = fc.array(fc.oneof(part, fc.constantFrom('zq7x', ' is not a function', 'prompt section "', 'events')))
  await fc.assert(
    fc.asyncProperty(text, async (parts) => !(await vetErrorText(parts.join(''), witnesses)).includes('zq7x')),
  )
  expect(await vetErrorName('Zq7x', witnesses)).toBe('Error')
})

test("paths, ids and the user's name go, and a package's own paths stay", () => {
  vi.stubEnv('USER', 'lovelace')
  const remove = personalRemover()
  vi.unstubAllEnvs()
  expect(remove('(C:\\Users\\Ada King\\my notes\\a.js) and "/srv/Ada King/b" of Lovelace-notes')).toBe(
    '(…) and "…" of …-notes',
  )
  expect(remove('in session-0b0e7c1a-1111-4222-8333-444455556666')).toBe('in …')
  const kept = 'at run (@ada/notes/lib/a.js:1:2) on tools/pre-execute, node:internal/process/task_queues'
  expect(remove(kept)).toBe(kept)
})
