import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { connectMcp, REPO_ROOT, run, waitFor } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'

/** Makes the calls that the guides give for an MCP client. */
async function followOverMcp(guide: string, names: Record<string, string>) {
  const mcp = await connectMcp(
    /Endpoint: (\S+)/.exec(guide)![1]!,
    readFileSync(/token in: (\S+)/.exec(guide)![1]!, 'utf8'),
  )
  const answers = []
  for (const [, name, input] of readFileSync(join(REPO_ROOT, 'docs/guides.md'), 'utf8').matchAll(/`(\w+) (\{.*?\})`/g))
    answers.push(
      (
        await mcp.callTool({
          name: name!,
          arguments: JSON.parse(input!.replace(/\b[A-Z]{3,}\b/g, (word) => names[word]!)),
        })
      ).structuredContent,
    )
  await mcp.close()
  expect(answers).toMatchObject([
    { findings: expect.arrayContaining([expect.objectContaining({ kind: 'waiting-for-service' })]) },
    { found: true },
    { problems: [{ sessionId: names.DAMAGED, repairable: true }] },
    { outcome: 'preview', remaining: [] },
    { breaks: Array.from({ length: 3 }, () => ({ owner: 'step-counter' })) },
    { cacheBreaks: { recorded: 3, replayed: 0 } },
    { rootCause: { detector: 'repeated-failure' } },
    { verdict: 'fixed' },
    { matched: true },
    { path: expect.stringMatching(/redacted\.html$/) },
  ])
}

test(
  "the commands of the demo and the guides work, the user's home is untouched, and Ctrl-C leaves nothing",
  { timeout: 400_000 },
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
    await waitFor('the guide', () => guide.includes('Ctrl-C') || demo.exitCode !== null, 150_000)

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
    await followOverMcp(guide, names)
    // pnpm puts the workspace's own DSH, which is of another release, ahead of the demo's.
    const PATH = [join(REPO_ROOT, 'node_modules/.bin'), /PATH=([^:]+)/.exec(guide)![1], process.env.PATH].join(':')
    const asPnpmCli = (line: string) =>
      run(process.execPath, [join(REPO_ROOT, 'scripts/cli.ts'), ...line.split(' ')], {
        cwd: home.workspace,
        env: { ...home.env(), DSH_HOME: demoHome, PATH, NODE_OPTIONS: '' },
      })
    expect(JSON.parse((await asPnpmCli('check')).stdout).problems).toMatchObject([{ sessionId: names.DAMAGED }])
    for (const line of new Set([...printed, ...written])) {
      const { code, stderr } = await asPnpmCli(line)
      const finds = /^(check$|doctor|replay)/.test(line) && line !== `replay ${names.RUN}`
      expect({ line, code, stderr }).toEqual({ line, code: finds ? 2 : 0, stderr: '' })
    }

    demo.kill('SIGINT')
    expect(await once(demo, 'close')).toEqual([0, null])
    for (const url of guide.match(/http:\S+/g)!) await expect(fetch(url)).rejects.toThrow('fetch failed')
    expect([existsSync(demoHome), existsSync(usersHome)]).toEqual([false, false])
  },
)
