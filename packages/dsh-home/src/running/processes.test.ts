import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { WebHost } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { hostsRunningOn } from './processes.ts'

test("the wheel's executable is found on its own home, and on no other", async ({ home }) => {
  const host = await WebHost.boot(home)
  onTestFinished(() => host.stop())
  expect([await hostsRunningOn(home.dir), await hostsRunningOn(home.workspace)]).toEqual([[host.pid], []])
})

test.for([
  ['python3.11', 'bin/dsh', true],
  ['python3.11', 'bin/dsh-debugger', false],
])('a process that shows as "%s %s" is DSH: %s', async ([argv0, script, isDsh], { home }) => {
  home.writeWorkspace({ [script]: 'read line' })
  const child = spawn('sh', [script], { argv0, cwd: home.workspace, env: home.env() })
  onTestFinished(() => void child.kill())
  await once(child, 'spawn')
  expect(await hostsRunningOn(home.dir)).toEqual(isDsh ? [child.pid] : [])
})
