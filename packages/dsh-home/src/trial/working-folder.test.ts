import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { TrialHome } from './trial-home.ts'
import { workingFolder } from './working-folder.ts'

const ROOM = { maxFiles: 30, maxMegabytes: 1 }

async function setUp(files: Record<string, string>, links: Record<string, string> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'folder-')))
  const all = { 'home/profiles/web/package.json': '{}', ...files }
  for (const path of Object.keys({ ...all, ...links })) mkdirSync(dirname(join(root, path)), { recursive: true })
  for (const [path, text] of Object.entries(all)) writeFileSync(join(root, path), text.replace('ROOT', root))
  for (const [path, target] of Object.entries(links)) symlinkSync(join(root, target), join(root, path))
  const trial = await TrialHome.copy(join(root, 'home'), 'web')
  onTestFinished(async () => {
    rmSync(root, { recursive: true })
    await trial.remove()
  })
  return { root, trial }
}

test('no link, and no stored path, leads a write in a trial back to a real file', async () => {
  const { root, trial } = await setUp(
    { 'app/a.md': 'real', 'shared/b.md': 'real', 'home/storages/workspace.json': '{"w":{"path": "ROOT/app"}}' },
    {
      'app/docs': 'shared',
      'app/b.md': 'shared/b.md',
      'app/new.md': 'shared/new.md',
      'app/up': '.',
      'home/memory': 'shared',
      'home/new.md': 'shared/new.md',
      'home/profiles/web/notes': 'shared',
    },
  )
  const { path } = await workingFolder(trial, join(root, 'app'), ROOM)
  expect([join(path, 'docs/b.md'), join(trial.dir, 'memory/b.md')].map((file) => readFileSync(file, 'utf8'))).toEqual([
    'real',
    'real',
  ])
  const listed = JSON.parse(readFileSync(join(trial.dir, 'storages/workspace.json'), 'utf8')).w.path
  const targets = [
    ...['a.md', 'b.md', 'new.md', 'docs/b.md'].map((name) => join(path, name)),
    ...['memory/b.md', 'new.md', 'profiles/web/notes/b.md'].map((name) => join(trial.dir, name)),
    join(listed, 'a.md'),
  ]
  for (const file of targets) writeFileSync(file, 'changed')
  expect(['app/a.md', 'shared/b.md'].map((file) => readFileSync(join(root, file), 'utf8'))).toEqual(['real', 'real'])
  expect([readdirSync(join(root, 'shared')), existsSync(join(path, 'up'))]).toEqual([['b.md'], false])
})

test('of a project that is too large, what DSH reads and the run names comes first, and the rest is told of', async () => {
  const many = Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`repo/app/data/${at}`, '']))
  const wanted = ['AGENTS.md', '.agents/skills/a/SKILL.md', 'app/deep/er/AGENTS.md', 'app/deep/er/cart.js']
  const { root, trial } = await setUp({
    ...many,
    ...Object.fromEntries(wanted.map((path) => [`repo/${path}`, ''])),
    'repo/.git/HEAD': '',
    'repo/app/node_modules/x/index.js': '',
    'repo/app/video.mp4': 'x'.repeat(300_000),
  })
  const app = join(root, 'repo/app')
  const { path, lacks, toCopy, toSource } = await workingFolder(trial, app, { ...ROOM, named: ['deep/er/cart.js'] })
  expect([...wanted, '.git'].filter((file) => !existsSync(join(path, '..', file)))).toEqual([])
  expect(readdirSync(join(path, 'data')).length).toBeLessThan(30)
  for (const part of ['node_modules', 'video.mp4', 'data']) expect(lacks).toContain(join('app', part))
  expect([toCopy(app), toSource(path)]).toEqual([path, app])
})

test('another folder that the run worked in is a copy too, and a linked folder of plugins stays where its imports are', async () => {
  const { root, trial } = await setUp(
    {
      'app/a.md': '',
      'worktree/b.md': '',
      'code/mine.mjs': '',
      'home/profiles/web/cordis.patch.yml': '[{ insert: [{ id: mine, name: ../../plugins/mine.mjs }] }]',
    },
    { 'home/plugins': 'code' },
  )
  const other = join(root, 'worktree')
  const { toCopy, toSource } = await workingFolder(trial, join(root, 'app'), { ...ROOM, others: [other] })
  expect([toCopy(other).startsWith(trial.root), readdirSync(toCopy(other)), toSource(toCopy(other))]).toEqual([
    true,
    ['b.md'],
    other,
  ])
  expect(realpathSync(join(trial.dir, 'plugins'))).toBe(join(root, 'code'))
})

test('an empty folder of the same name stands in for one that is gone', async () => {
  const { trial } = await setUp({})
  const { path, lacks, toSource } = await workingFolder(trial, String.raw`C:\Users\me\shop`, ROOM)
  expect([path, readdirSync(path)]).toEqual([join(trial.root, 'work/shop'), []])
  expect([lacks, toSource(path)]).toEqual([expect.stringContaining('is gone'), String.raw`C:\Users\me\shop`])
})
