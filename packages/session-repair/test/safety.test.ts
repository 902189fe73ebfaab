import { appendFileSync, existsSync, globSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { CLI_BIN, decodeFrames, encodeFrames, run } from '@dsh-debugger/testkit'
import { expect } from 'vitest'
import { framesOf, linesOf, place, recorded, ROW_DAMAGE } from './damage.ts'
import { test } from './fixture.ts'
import { check, loadWithDsh, repair } from './support.ts'

function damaged(home) {
  const rows = recorded('fix-the-cart', { id: 'cart' })
  ROW_DAMAGE['unknown-event'](rows, (places) => places[0])
  const bytes = Buffer.concat(framesOf(rows))
  return { rows, bytes, path: place(home.dir, rows[0], bytes) }
}

test('a preview writes nothing; a repair keeps the original, the mode and the batches; undo restores', async ({
  home,
}) => {
  const { bytes, path } = damaged(home)
  const { mode } = statSync(path)
  expect(await repair(home, 'cart')).toMatchObject({ outcome: 'preview', backup: null, changes: [{ plugin: 'notes' }] })
  expect([readFileSync(path).equals(bytes), existsSync(join(home.dir, 'dsh-debugger'))]).toEqual([true, false])

  const { backup } = await repair(home, 'cart', { write: true })
  expect(backup.startsWith(join(home.dir, 'dsh-debugger/backups'))).toBe(true)
  expect(readFileSync(backup).equals(bytes)).toBe(true)
  expect(JSON.parse(readFileSync(join(dirname(backup), 'record.json'), 'utf8'))).toMatchObject({
    version: 1,
    action: 'repair',
  })
  expect([statSync(path).mode, decodeFrames(readFileSync(path)).length]).toEqual([mode, decodeFrames(bytes).length])

  await repair(home, 'cart', { undo: true, force: false })
  expect(readFileSync(path).equals(bytes)).toBe(true)
  await expect(repair(home, 'cart', { undo: true })).rejects.toThrow('no repair to undo')
})

test('undo does not silently discard what was said since', async ({ home }) => {
  const { rows, bytes, path } = damaged(home)
  await repair(home, path, { write: true })
  appendFileSync(
    path,
    encodeFrames(linesOf([{ ...rows.find(({ type }) => type === 'user/message'), seq: rows.at(-1).seq + 1 }])),
  )
  const grown = readFileSync(path)
  await expect(repair(home, path, { undo: true, force: true, dropNewer: false })).rejects.toMatchObject({
    code: 'undo-drops-newer',
    message: expect.stringContaining('1 message added since'),
  })
  const { backup, lost } = await repair(home, path, { undo: true })
  expect([readFileSync(backup).equals(grown), readFileSync(path).equals(bytes), lost.length]).toEqual([true, true, 1])
})

test('a log that changes during the repair is refused', async ({ home }) => {
  const { bytes, path } = damaged(home)
  const isLive = async () => Boolean(appendFileSync(path, 'x'))
  await expect(repair(home, path, { write: true }, { isLive })).rejects.toThrow('changed meanwhile')
  expect(readFileSync(path).equals(Buffer.concat([bytes, Buffer.from('xx')]))).toBe(true)
  expect(readdirSync(dirname(path))).toEqual(['session.jsonl.zstd'])
})

test('killed, or out of space, at any write, it leaves the old file or the new one', async ({ home }) => {
  const { bytes, path } = damaged(home)
  await repair(home, path, { write: true })
  const mended = readFileSync(path)
  const preload = join(import.meta.dirname, 'failing-disk.mjs')
  for (const FAILURE of ['kill', 'full']) {
    const seen = new Set()
    for (let at = 1, code; code !== 0; at++) {
      writeFileSync(path, bytes)
      const env = { ...home.env(), FAILURE, FAIL_AT: String(at) }
      const finished = await run(
        process.execPath,
        ['--import', preload, CLI_BIN, 'repair', path, '--write', '--force'],
        { env },
      )
      code = finished.code
      if (code !== 0 && FAILURE === 'full') expect(finished.stderr).toContain('no space left')
      const now = readFileSync(path)
      if (code !== 0) seen.add(now.equals(bytes) ? 'old' : now.equals(mended) ? 'new' : 'neither')
      if (now.equals(bytes)) continue
      await repair(home, path, { undo: true })
      expect(readFileSync(path).equals(bytes)).toBe(true)
    }
    expect([...seen]).toEqual(['old', 'new'])
  }
})

test.for([
  ['a BOM', (text) => `\uFEFF${text}`, false],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n'), true],
  ['a blank line', (text) => text.replace('\n', '\n\n'), false],
  ['a blank last line', (text) => `${text}\n`, true],
])('a plain log saved with %s is judged as DSH judges it, and mended', async ([, resave, loads], { home }) => {
  const rows = recorded('fix-the-cart', { id: 'cart' })
  const text = linesOf(rows).join('')
  const path = place(home.dir, rows[0], resave(text), 'session.jsonl')
  expect(await loadWithDsh(home, 'cart', 'none').then(Boolean, () => false)).toBe(loads)
  expect((await check(home, path)).total).toBe(loads ? 0 : 1)
  await repair(home, path, { write: true })
  expect(readFileSync(path, 'utf8')).toBe(text)
})

test('a log with text in GBK is refused, and not one byte of it changes', async ({ home }) => {
  const { rows } = damaged(home)
  const text = Buffer.from(linesOf(rows).join('')).toString('latin1')
  const bytes = Buffer.from(text.replace('The cart total', '\xD6\xD0\xCE\xC4'), 'latin1')
  const path = join(home.workspace, 'saved.jsonl')
  writeFileSync(path, bytes)
  await expect(repair(home, path, { write: true })).rejects.toThrow('not UTF-8')
  expect(readFileSync(path).equals(bytes)).toBe(true)
})

test('a stray twin is moved aside, and undo brings it back', async ({ home }) => {
  const rows = recorded('fix-the-cart', { id: 'cart' })
  place(home.dir, rows[0], Buffer.concat(framesOf(rows)))
  const twin = place(home.dir, rows[0], linesOf(rows).join(''), 'session.jsonl')
  await expect(loadWithDsh(home, 'cart')).rejects.toThrow('but this backend is configured for compression')
  expect((await check(home)).problems).toMatchObject([{ kind: 'stray-file', blocks: 'listing' }])
  const { backup } = await repair(home, twin, { write: true })
  expect((await loadWithDsh(home, 'cart')).meta.id).toBe('cart')
  await repair(home, 'cart', { undo: true })
  expect(readFileSync(twin, 'utf8')).toBe(readFileSync(backup, 'utf8'))
})

test('a loose file is backed up in the home, and what is no log is refused untouched', async ({ home }) => {
  const path = join(home.workspace, 'copy.jsonl.zstd')
  writeFileSync(path, damaged(home).bytes)
  await repair(home, path, { write: true })
  expect([readdirSync(home.workspace), globSync('dsh-debugger/backups/*/1/*.bak', { cwd: home.dir }).length]).toEqual([
    ['copy.jsonl.zstd'],
    1,
  ])
  writeFileSync(path, 'notes\n')
  await expect(repair(home, path, { write: true })).rejects.toThrow('cannot be repaired')
  expect(readFileSync(path, 'utf8')).toBe('notes\n')
})
