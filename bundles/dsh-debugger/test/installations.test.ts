/** The real releases, laid out as each installer leaves them. */
import { constants, copyFileSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { findInstallation, listPresets } from '@dsh-debugger/dsh-home'
import { createSession, dshPath, releaseNamed, RELEASES, succeeded, WebHost, type Home } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { afterEach, expect, onTestFinished, vi } from 'vitest'
import { doctor, homeWith, WEB, writeProfile } from './profiles.ts'
import { errorOf } from './support.ts'

const [WHEEL] = RELEASES
const NPM = releaseNamed('0.1.0-rc.8')
const SITE = join(dshPath(WHEEL), '../../..')
const NPM_PACKAGE = realpathSync(join(dshPath(NPM), '../..'))
const LAUNCHER = '#!/usr/bin/python3.12\nimport sys\nfrom deepseek_harness_runtime import main\nsys.exit(main())\n'

type Files = Record<string, string | { link: string }>

/** Paths start at the user's folder, where nothing else is, and `bin` is all of PATH. */
function machineWith({ root }: Home, files: Files): string {
  const user = join(root, 'user')
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(user, path)), { recursive: true })
    if (typeof content === 'string') writeFileSync(join(user, path), content, { mode: 0o755 })
    else symlinkSync(content.link, join(user, path))
  }
  for (const [name, value] of Object.entries({
    HOME: user,
    PATH: join(user, 'bin'),
    npm_config_cache: '',
    PYTHONPATH: '',
  }))
    vi.stubEnv(name, value)
  return user
}
afterEach(() => vi.unstubAllEnvs())

const venv = (at: string): Files => ({
  [`${at}/bin/dsh`]: LAUNCHER,
  [`${at}/lib/python3.12/site-packages`]: { link: SITE },
})

const LAYOUTS: [how: string, version: string, files: Files, given?: string][] = [
  ['npm -g', NPM.version, { 'bin/dsh': { link: dshPath(NPM) } }],
  ["npx's cache", NPM.version, { '.npm/_npx/1a2b/node_modules/@deepseek-ai/dsh': { link: NPM_PACKAGE } }],
  ["the home's link", NPM.version, { '../home/profiles/node_modules/@deepseek-ai/dsh': { link: NPM_PACKAGE } }],
  ['an active venv', WHEEL.version, venv('.')],
  ['pipx or uv, off PATH', WHEEL.version, { ...venv('tool'), '.local/bin/dsh': { link: '../../tool/bin/dsh' } }],
  [
    'a prefix that two Pythons share',
    WHEEL.version,
    { ...venv('.'), 'lib/python3.10/site-packages': { link: join(dshPath(RELEASES[1]), '../../..') } },
  ],
  ['--dsh with a venv', WHEEL.version, venv('env'), 'env'],
  ['--dsh with its launcher', WHEEL.version, venv('env'), 'env/bin/dsh'],
  ['--dsh with a --target folder', WHEEL.version, { target: { link: SITE } }, 'target'],
  ['--dsh with a package folder', NPM.version, { dsh: { link: NPM_PACKAGE } }, 'dsh'],
]

test.for(LAYOUTS)('DSH is found by %s', async ([, version, files, given], { home }) => {
  const program = realpathSync(dshPath(releaseNamed(version)))
  const user = machineWith(home, files)
  const found = await findInstallation(home.dir, given && join(user, given))
  expect(found.version).toBe(version)
  expect(realpathSync(found.command.at(-1))).toBe(program)
})

test('an executable with nothing beside it is asked for its version, and a wrapper is looked through', async ({
  home,
}) => {
  const bare = join(home.root, basename(dshPath(WHEEL)))
  copyFileSync(dshPath(WHEEL), bare, constants.COPYFILE_FICLONE)
  const shim = join(home.root, 'shim')
  writeFileSync(shim, `#!/bin/sh\n[ -n "$DSH_HOME" ] && exec "${bare}" "$@"\n`, { mode: 0o755 })
  for (const dsh of [bare, shim]) {
    const report = await doctor(home, 'headless', ['--dsh', dsh, '--home', home.dir], { DSH_HOME: undefined })
    expect(report).toMatchObject({ hostVersion: WHEEL.version, boots: 1, problems: [], notes: [] })
  }
})

test('with no DSH anywhere, the files are still read, and the answer says what was left out', async ({ home }) => {
  writeProfile(home, 'web', WEB, [])
  const nowhere = { PATH: '', HOME: home.root, npm_config_cache: '' }
  expect(await doctor(home, 'web', [], nowhere)).toMatchObject({
    hostVersion: null,
    boots: 0,
    notes: [{ kind: 'host-not-found' }],
  })
  expect(errorOf(await home.cli(['bisect'], nowhere))).toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining('--dsh'),
  })
  expect(errorOf(await home.cli(['doctor', '--dsh', 'nowhere'])).code).toBe('unavailable')
})

test.for(RELEASES)("$version: a preset's copy is listed, and a session can name it", async (release) => {
  const home = homeWith(release)
  const dsh = await findInstallation(home.dir, dshPath(release))
  const stock = await listPresets(home.dir, dsh)
  expect(stock).toEqual(expect.arrayContaining(['standard', 'minimal', 'cordis']))

  writeProfile(home, 'web', WEB, [])
  succeeded(await home.cli(['preset', 'copy', 'mine']))
  expect(await listPresets(home.dir, dsh)).toEqual([...stock, 'mine'])
  const host = await WebHost.boot(home)
  onTestFinished(() => host.stop())
  expect(await createSession(host, 'mine')).toBeTruthy()
  await expect(createSession(host, 'gone')).rejects.toThrow(/preset/i)
})
