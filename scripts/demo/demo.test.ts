import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { REPO_ROOT, waitFor } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'

test(
  "the commands of the demo and the guides work, the user's home is untouched, and Ctrl-C leaves nothing",
  { timeout: 240_000 },
  async ({ home }) => {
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
    const printed = [...guide.matchAll(/--silent cli (.*)/g)].map(([, line]) => line!)
    const runOf = (command: string) => printed.find((line) => line.startsWith(`${command} `))!.split(' ')[1]!
    const names = { COSTLY: runOf('cache'), LOOPING: runOf('diagnose'), DAMAGED: runOf('repair'), RUN: runOf('show') }
    const written = [
      ...readFileSync(join(REPO_ROOT, 'docs/guides.md'), 'utf8').matchAll(/^dsh-debugger ([^#\n]*)/gm),
    ].map(([, line]) =>
      line!
        .trim()
        .replace(/\b[A-Z]{3,}\b/g, (word) => names[word])
        .replace('report.html', join(home.root, 'report.html')),
    )
    expect([printed.length > 3, written.length > 3]).toEqual([true, true])
    for (const line of new Set([...printed, ...written])) {
      const { code, stderr } = await home.cli(line.split(' '), { DSH_HOME: demoHome })
      const finds = /^(check$|doctor|replay)/.test(line) && line !== `replay ${names.RUN}`
      expect({ line, code, stderr }).toEqual({ line, code: finds ? 2 : 0, stderr: '' })
    }

    demo.kill('SIGINT')
    expect(await once(demo, 'close')).toEqual([0, null])
    for (const url of guide.match(/http:\S+/g)!) await expect(fetch(url)).rejects.toThrow('fetch failed')
    expect([existsSync(demoHome), existsSync(usersHome)]).toEqual([false, false])
  },
)
