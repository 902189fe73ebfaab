import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs'
import { symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { decodeFrames, recording } from '@dsh-debugger/testkit'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { searchSessions } from './index.ts'

const PROMPT = 'The cart total is wrong. Find out why and fix it.'
const textOf = (name) => [decodeFrames(readFileSync(recording(name)))].flat().join('')
let home = ''
const indexFile = () => join(home, 'dsh-debugger/session-index.sqlite')
const search = (query?, options = {}) => searchSessions({ home, query, ...options })
const found = async (query?) => (await search(query)).sessions.map(({ relativePath }) => relativePath.split('/')[1])

function save(folder, text, second = 1, name = 'session.jsonl') {
  const path = join(home, 'sessions/--shop--', folder, name)
  mkdirSync(join(path, '..'), { recursive: true })
  writeFileSync(path, text)
  utimesSync(path, second, second)
  return path
}
const asking = (prompt) => textOf('fix-the-cart').replaceAll(PROMPT, prompt)

beforeEach(() => void (home = mkdtempSync(join(tmpdir(), 'session-index-'))))
afterEach(() => rmSync(home, { recursive: true }))

test('lists the newest first, with what each log says of itself', async () => {
  const path = save('cart', textOf('fix-the-cart'), 1)
  save('refused', textOf('provider-refuses'), 2)
  save('fork', textOf('fork'), 3)
  expect((await search()).sessions).toMatchObject([
    { kind: 'fork' },
    { lastError: { message: expect.stringContaining('Insufficient balance') } },
    { path, kind: 'session', workspace: '--shop--', firstUserPrompt: PROMPT, stepCount: 8, modifiedTimeMs: 1000 },
  ])
  expect(statSync(indexFile()).mode & 0o777).toBe(0o600)
})

test('ranks by words found, the whole query, fields matched, recency, then path', async () => {
  save('one-word', asking('zebra'), 9)
  save('apart-b', asking('quokka and zebra'), 5)
  save('apart-a', asking('quokka and zebra'), 5)
  save('apart-newer', asking('quokka and zebra'), 6)
  save('two-fields', asking('quokka and zebra').replaceAll('Run the check', 'zebra'), 2)
  save('phrase', asking('a ZEBRA   Quokka'), 1)
  save('neither', asking('okapi'), 9)
  expect(await found('zebra quokka')).toEqual(['phrase', 'two-fields', 'apart-newer', 'apart-a', 'apart-b', 'one-word'])
})

test.each([
  ['购', 'prompts'],
  ['总价', 'prompts'],
  ['购物车的总价', 'prompts'],
  ['api', 'prompts'],
  ['100%_"', 'prompts'],
  ['item.quantity', 'tools'],
  ['fs_not_found', 'errors'],
])('finds %s in %s', async (query, field) => {
  save('wanted', asking('购物车的总价不对 ＡＰＩ 100%_\\"'))
  save('other', textOf('provider-refuses'))
  expect((await search(query)).sessions).toMatchObject([{ stepCount: 8, matches: [{ field }] }])
})

test('reads only what changed, and forgets what is gone', async () => {
  const path = save('a', asking('zebra'))
  save('b', asking('okapi'))
  expect([(await search()).indexed, (await search()).indexed]).toEqual([2, 0])
  save('b', asking('quokka'), 1, 'session.v1.jsonl')
  rmSync(path)
  expect(await search('quokka')).toMatchObject({ indexed: 1, scanned: 1, page: { total: 1 } })
  expect(readFileSync(indexFile(), 'latin1')).not.toMatch(/zebra|okapi/)
  expect((await search('', { rebuild: true })).indexed).toBe(1)
})

test('skips bad logs and links, and every log that a store has left stale', async () => {
  const path = save('torn', asking('zebra').slice(0, -30))
  save('empty', '')
  save('foreign', 'hello')
  symlinkSync(join(path, '..'), join(home, 'sessions/--shop--/linked'))
  mkdirSync(join(home, 'sessions/--shop--/linked-log'))
  symlinkSync(path, join(home, 'sessions/--shop--/linked-log/session.jsonl'))
  for (const list of [await search(), await search()]) {
    expect(list).toMatchObject({ sessions: [{ incomplete: true }], scanned: 5, skipped: 4 })
    expect(list.warnings.join('\n')).toMatch(/linked is skipped.*is empty/s)
  }
  save('../.segments', '', 1, 'sessions.sqlite')
  expect(await search()).toMatchObject({ sessions: [], warnings: [expect.stringMatching(/sessions.sqlite.*stale/)] })
})

test.each([
  ['garbage', () => writeFileSync(indexFile(), 'x'.repeat(9000))],
  ['cut short', () => writeFileSync(indexFile(), readFileSync(indexFile()).subarray(0, 6000))],
  ['of another version', () => new DatabaseSync(indexFile()).exec('PRAGMA user_version = 99')],
])('rebuilds an index that is %s', async (_, spoil) => {
  save('a', asking('zebra'))
  await search()
  spoil()
  expect(await search('zebra')).toMatchObject({ indexed: 1, page: { total: 1 } })
  expect(await search('zebra')).toMatchObject({ indexed: 0, warnings: [] })
})

test('answers where no index can be written', async () => {
  save('a', asking('zebra'))
  // Root may write to a read-only folder, but not under a file.
  if (process.getuid?.() === 0) writeFileSync(join(home, 'dsh-debugger'), '')
  chmodSync(home, 0o500)
  const list = await search('zebra').finally(() => chmodSync(home, 0o700))
  expect(list).toMatchObject({ page: { total: 1 }, warnings: [expect.stringContaining('cannot be written')] })
})
