import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Home, recording, REPO_ROOT, WebHost } from '@dsh-debugger/testkit'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { stringify } from 'yaml'
import { publicPackages } from '../../../scripts/public-packages.ts'
import { exec, pack } from './packing.ts'

const manifests = publicPackages(REPO_ROOT)
const home = new Home()
const project = join(home.root, 'project')
const node = (script: string) => exec(home, project, process.execPath, '--input-type=module', '-e', script)

beforeAll(async () => {
  const tarballs = {}
  for (const { name, folder } of manifests) tarballs[name] = `file:${await pack(home, folder)}`
  mkdirSync(project)
  const dependencies = { ...tarballs, '@deepseek-ai/cordis': '4.0.1', valibot: '^1' }
  writeFileSync(join(project, 'package.json'), JSON.stringify({ dependencies }))
  writeFileSync(join(project, 'pnpm-workspace.yaml'), stringify({ overrides: tarballs, hoist: false }))
  await exec(home, project, 'pnpm', 'install', '--prefer-offline', '--no-frozen-lockfile')
  cpSync(recording('fix-the-cart'), join(project, 'session.jsonl.zstd'))
}, 400_000)
afterAll(() => home.remove())

test('every public package, packed and installed elsewhere, imports', async () => {
  const specifiers = manifests.flatMap(({ name, exports }) =>
    Object.entries(exports).flatMap(([subpath, target]) => (typeof target === 'object' ? name + subpath.slice(1) : [])),
  )
  const imported = await node(
    `for (const name of ${JSON.stringify(specifiers)}) console.log(name, Object.keys(await import(name)).length)`,
  )
  for (const { name } of manifests) expect(imported).toMatch(new RegExp(`^${name} [1-9]`, 'm'))
  const perf = await exec(home, project, join(project, 'node_modules/.bin/dsh-debugger'), 'perf', 'session.jsonl.zstd')
  expect(JSON.parse(perf).turns.steps).toBe(8)
})

test.for(manifests)("$name: the README's example prints what its comment says", async ({ folder }) => {
  const example = /```js\n([^]*?)```/.exec(readFileSync(join(folder, 'README.md'), 'utf8'))![1]!
  expect(await node(example)).toContain(/ \/\/ (.*)/.exec(example)![1])
})

test("another author's plugin, built on the engines, works in DSH without our bundle", async () => {
  const plugin = join(project, 'third-party.mjs')
  cpSync(join(import.meta.dirname, 'plugins/third-party.mjs'), plugin)
  await home.writePatch('web', [{ insert: [{ id: 'third-party', name: plugin }] }])
  const host = await WebHost.boot(home)
  onTestFinished(() => host.stop())
  const report = await (await fetch(`${host.url}/third-party`)).json()
  expect(report).toEqual({ seesItself: true, detectors: expect.arrayContaining(['uses-bash']) })
})
