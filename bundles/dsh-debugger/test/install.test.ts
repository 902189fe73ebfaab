import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import {
  BUNDLE_DIR,
  Home,
  read,
  REPO_ROOT,
  runHeadless,
  ScriptedModel,
  succeeded,
  WebHost,
} from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { stringify } from 'yaml'
import { exec, pack } from './packing.ts'
import { json } from './support.ts'

const SLOW = { timeout: 400_000 }

async function expectToAnswer(home: Home) {
  const host = await WebHost.boot(home)
  try {
    const { value } = await host.client.callDebugger('cordis_list_plugins', { query: 'dsh-debugger' })
    expect(new Set(value.plugins.map(({ state }) => state))).toEqual(new Set(['active']))
    const page = await (await host.fetch('/')).text()
    const [script] = /plugins\/[^"]*dsh-debugger\/client\.js[^"]*/.exec(page)
    const served = await (await host.fetch(`/${script.replaceAll('&amp;', '&')}`)).text()
    expect(served).toContain('__ModuleLoader__.load({id:"dsh-debugger"')
  } finally {
    await host.stop()
  }
}

test('from its folder; and remove leaves the profile as it was', SLOW, async ({ home }) => {
  const folder = join(home.root, 'bundle')
  cpSync(BUNDLE_DIR, folder, { recursive: true, filter: (path) => !path.includes('node_modules') })
  const profile = async () => {
    const file = (name: string) => readFileSync(join(home.profileDir('web'), name), 'utf8')
    const tree = succeeded(await home.dsh(['--profile', 'web', '--dump-config']))
    const installed = existsSync(join(home.profileDir('web'), 'node_modules/dsh-debugger'))
    // pnpm drops a dependency list that it has emptied.
    const manifest = { dependencies: {}, ...JSON.parse(file('package.json')) }
    return { tree, installed, manifest, patch: file('cordis.patch.yml'), workspace: file('pnpm-workspace.yaml') }
  }
  const before = await profile()

  await home.addBundle('web', folder)
  await expectToAnswer(home)
  expect((await profile()).tree).toContain('id: dsh-debugger')

  succeeded(await home.dsh(['plugin', '--profile', 'web', 'remove', 'dsh-debugger']))
  expect(await profile()).toEqual(before)
})

test('from a packed tarball', SLOW, async ({ home }) => {
  await home.addBundle('web', await pack(home, BUNDLE_DIR))
  await expectToAnswer(home)
  expect(existsSync(join(home.profileDir('web'), 'node_modules/dsh-debugger/src'))).toBe(false)
})

test('from a git URL, built on install once the user allows it', SLOW, async ({ home }) => {
  const repository = join(home.root, 'repository')
  const files = await exec(home, REPO_ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of files.split('\0').filter((path) => path && existsSync(join(REPO_ROOT, path)))) {
    cpSync(join(REPO_ROOT, file), join(repository, file))
  }
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false']
  for (const args of [
    ['init', '-b', 'main'],
    ['add', '.'],
    [...identity, 'commit', '-m', 'all'],
  ])
    await exec(home, repository, 'git', ...args)

  const url = `git+file://${repository}#main&path:/bundles/dsh-debugger`
  const refused = await home.dsh(['plugin', '--profile', 'web', 'add', url])
  const key = /dsh-debugger@git\+\S+?(?=['"]?: true)/.exec((refused.stdout + refused.stderr).replace(/\n\s*/g, ''))?.[0]
  expect(key, refused.stdout + refused.stderr).toBeDefined()
  writeFileSync(join(home.profileDir('web'), 'pnpm-workspace.yaml'), stringify({ allowBuilds: { [key!]: true } }), {
    flag: 'a',
  })

  await home.addBundle('web', url)
  await expectToAnswer(home)
})

test('in the headless profile, where it adds nothing to the request', SLOW, async ({ home }) => {
  const model = await ScriptedModel.start()
  onTestFinished(() => model.close())
  const turn = { prompt: 'Read it', replies: [{ calls: [read('nothing')] }, { text: 'It is not there.' }] }
  function firstRequest() {
    const { raw } = model.requests.splice(0).find(({ purpose }) => purpose === 'step')!
    // DSH itself sends the provider the session's log and the names of the profile's packages, outside the prompt.
    const { dsh_session_log: _log, dsh_plugin_packages: _packages, ...request } = JSON.parse(raw)
    return JSON.stringify(request)
  }

  succeeded(await runHeadless(home, model, turn))
  const stock = firstRequest()
  await home.addBundle('headless')
  await home.writePatch('headless', [
    { id: 'dsh-debugger', config: { proof: 'that the bundle ran', mcp: { enabled: true, port: 0 } } },
  ])
  const finished = await runHeadless(home, model, turn)

  expect(finished).toMatchObject({ code: 0, stdout: expect.stringContaining('It is not there.') })
  expect(finished.stderr.trim().split('\n')).toEqual([
    expect.stringContaining('dsh-debugger: config proof: unknown key'),
  ])
  expect(firstRequest()).toBe(stock)
  for (const file of home.sessionFiles()) expect(json(await home.cli(['perf', file])).tools.read.failed).toBe(1)
})

test('the browser bundle is within its budget', () => {
  expect(gzipSync(readFileSync(join(BUNDLE_DIR, 'dist/client.js'))).length).toBeLessThanOrEqual(120_000)
})
