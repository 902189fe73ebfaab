import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { copyWorkspace } from './copy.ts'
import { relocator } from './relocate.ts'

const limits = { maxMegabytes: 1, maxFiles: 20 }

function folders() {
  const root = mkdtempSync(join(tmpdir(), 'workspace-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const source = join(root, 'source')
  mkdirSync(join(source, 'sub'), { recursive: true })
  writeFileSync(join(source, 'sub/file'), 'old', { mode: 0o755 })
  return { root, source, copy: join(root, 'copy') }
}

test('no link in a copy leads back to its source', async () => {
  const { root, source, copy } = folders()
  symlinkSync(source, join(root, 'alias'))
  const links = {
    absolute: join(source, 'sub/file'),
    roundabout: '../source/sub/file',
    aliased: '../alias/sub/file',
    dangling: join(source, 'later'),
  }
  for (const [name, target] of Object.entries({ ...links, up: '..' })) symlinkSync(target, join(source, name))
  writeFileSync(join(source, '.git'), 'gitdir: /repo/.git/worktrees/source\n')

  expect(await copyWorkspace(source, copy, limits)).toEqual(['.git', 'up'])
  for (const name of Object.keys(links)) writeFileSync(join(copy, name), name)
  expect([readFileSync(join(source, 'sub/file'), 'utf8'), existsSync(join(source, 'later'))]).toEqual(['old', false])
  expect(readFileSync(join(copy, 'sub/file'), 'utf8')).toBe('aliased')
  expect(statSync(join(copy, 'sub/file')).mode & 0o100).toBe(0o100)
})

test('too many files are refused before any is copied, and copies are not copied', async () => {
  const { source, copy } = folders()
  await expect(copyWorkspace(source, copy, { ...limits, maxFiles: 1 })).rejects.toThrow('more than 1 files')
  expect(existsSync(copy)).toBe(false)
  await copyWorkspace(source, copy, { ...limits, except: join(source, 'sub') })
  expect(existsSync(join(copy, 'sub'))).toBe(false)
})

test('only the folder itself is relocated', () => {
  const move = relocator(['/app'], '/app/.dsh/$&')
  const others = '/app2 /x/app /app.old /app-b /app/.dsh/$&/a'
  expect(move([others, { at: 'cd /app; cat "/app/a". In /app.' }, String.raw`"ls\n/app"`])).toEqual([
    others,
    { at: 'cd /app/.dsh/$&; cat "/app/.dsh/$&/a". In /app/.dsh/$&.' },
    String.raw`"ls\n/app/.dsh/$&"`,
  ])
})
