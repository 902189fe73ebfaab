import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { waitFor } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'

test("the demo's commands work, the user's home is untouched, and Ctrl-C leaves nothing", async ({ home }) => {
  const usersHome = join(home.root, 'users-own-home')
  const env = { ...process.env, DSH_HOME: usersHome, NO_COLOR: '1' }
  const demo = spawn(process.execPath, [join(import.meta.dirname, 'main.ts')], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  onTestFinished(() => void demo.kill())
  let guide = ''
  demo.stdout.on('data', (chunk) => (guide += chunk))
  await waitFor('the guide', () => guide.includes('Ctrl-C') || demo.exitCode !== null)

  const demoHome = /DSH_HOME=(\S+)/.exec(guide)![1]!
  const commands = [...guide.matchAll(/--silent cli (.*)/g)].map(([, args]) => args!.split(' '))
  expect(commands.length).toBeGreaterThan(3)
  for (const args of commands) {
    const { code, stderr } = await home.cli(args, { DSH_HOME: demoHome })
    expect({ args, code, stderr }).toEqual({
      args,
      code: ['check', 'doctor', 'replay'].includes(args[0]) ? 2 : 0,
      stderr: '',
    })
  }

  demo.kill('SIGINT')
  expect(await once(demo, 'close')).toEqual([0, null])
  for (const url of guide.match(/http:\S+/g)!) await expect(fetch(url)).rejects.toThrow('fetch failed')
  expect([existsSync(demoHome), existsSync(usersHome)]).toEqual([false, false])
})
