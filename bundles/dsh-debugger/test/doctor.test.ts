import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { freePort, type Home } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { cordisDebug, inTerminal } from './bins.ts'
import { errorOf } from './support.ts'

async function doctor(home: Home) {
  const { code, stdout } = await home.cli(['doctor', '--profile', 'web', '--skip-boot'])
  const report = JSON.parse(stdout)
  expect(code).toBe(report.problems.length ? 2 : 0)
  return { ...report, kinds: report.problems.map(({ kind }) => kind) }
}

test('doctor reads a profile with DSH down', async ({ home, stack }) => {
  const configure = (config: object) => home.writePatch('web', [{ id: 'dsh-debugger', config }])
  const mcp = { enabled: true, port: await freePort() }
  await configure({})
  expect((await doctor(home)).kinds).toEqual(['bundle-missing'])

  mkdirSync(join(home.profileDir('web'), 'node_modules/dsh-debugger'), { recursive: true })
  const plain = await doctor(home)
  expect(plain).toMatchObject({ kinds: [], features: [{ name: 'mcp', state: 'off' }] })
  expect(plain).not.toHaveProperty('authenticated')

  await configure({ mcp })
  expect(await doctor(home)).toMatchObject({
    kinds: [],
    authenticated: false,
    mcpError: expect.stringContaining('Nothing listens'),
  })
  expect(errorOf(await cordisDebug(home, ['doctor', '--profile', 'web'])).code).toBe('bootstrap-failed')

  await configure({ maxTraces: 'SECRET', mcp: { ...mcp, tokenFile: join(home.root, 'gone') } })
  const wrong = await doctor(home)
  expect(wrong.kinds).toEqual(['config-invalid', 'token-file-refused'])
  expect(JSON.stringify(wrong)).not.toContain('SECRET')

  await configure({ mcp: { ...mcp, port: stack.mcpPort, token: 'of-another-profile' } })
  expect((await doctor(home)).kinds).toEqual(['token-refused'])

  const patch = (text: string) => writeFileSync(join(home.profileDir('web'), 'cordis.patch.yml'), text)
  patch('\uFEFF- id: dsh-debugger\r\n  config:\r\n    maxTraces: !!js 100 + 1\r\n')
  expect((await doctor(home)).kinds).toEqual([])
  patch('- id: a\n config: b\n')
  expect((await doctor(home)).kinds).toEqual(['patch-invalid'])
})

test('doctor names the plugin whose uncaught error ended the host', async ({ startStack }) => {
  const stack = await startStack()
  await stack.patch({ insert: [{ id: 'late', name: join(import.meta.dirname, 'plugins/late-thrower.mjs') }] })
  await stack.host.exited
  expect((await doctor(stack.home)).problems).toMatchObject([
    { kind: 'host-crashed', plugin: 'late-thrower', message: expect.stringContaining('helper is not a function') },
  ])
  expect(await inTerminal(stack.home, ['doctor', '--skip-boot'])).toMatch(
    /^host-crashed: late-thrower$[^]*^1 problem found/m,
  )
})
