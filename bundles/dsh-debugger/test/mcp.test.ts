import { chmodSync, readFileSync, statSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { join } from 'node:path'
import { callTool, closeServer, connectStdio, listenOnLoopback } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { binPath } from './bins.ts'
import { isListening, json } from './support.ts'

const LIST = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })

function statusOf(url: string, token: string, { headers = {}, body = LIST, method = 'POST' } = {}) {
  const usual = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
  }
  return new Promise((resolve, reject) => {
    request(url, { method, agent: false, headers: { ...usual, connection: 'keep-alive', ...headers } }, (response) => {
      resolve(response.statusCode)
      response.destroy()
    })
      .on('error', reject)
      .end(body)
  })
}

const oversized = 'x'.repeat(9 << 20)

test.for([
  ['a plain request with no handshake', {}, 200],
  ['a foreign Host', { headers: { host: 'evil.example' } }, 403],
  ['a Host that only begins as loopback', { headers: { host: '127.0.0.1.evil.example' } }, 403],
  ['a foreign Origin', { headers: { origin: 'https://evil.example' } }, 403],
  ['the Origin of another local server', { headers: { origin: 'http://localhost:1' } }, 403],
  ['a null Origin', { headers: { origin: 'null' } }, 403],
  ['a wrong token', { headers: { authorization: 'Bearer wrong' } }, 401],
  ['no token', { headers: { authorization: '' } }, 401],
  ['GET', { method: 'GET', body: '' }, 405],
  ['a body that is not JSON', { body: '{' }, 400],
  ['an oversized body', { body: oversized }, 413],
  ['an oversized body of unstated length', { body: oversized, headers: { 'transfer-encoding': 'chunked' } }, 413],
])('%s', async ([, options, status], { stack }) => {
  expect(await statusOf(stack.endpoint, stack.token, options)).toBe(status)
})

test("the web UI's channel refuses a foreign Host or Origin too", async ({ stack }) => {
  const url = `${stack.host.url}/api/dsh-debugger`
  expect(await statusOf(url, '', { headers: { ...stack.host.signedIn, host: 'evil.example' } })).toBe(403)
  expect(await statusOf(url, '', { headers: { ...stack.host.signedIn, origin: 'https://evil.example' } })).toBe(403)
})

test('a result comes as text and as structured content', async ({ mcp }) => {
  const { content, structuredContent } = await mcp.callTool({ name: 'cordis_runtime_summary' })
  expect(JSON.parse(content[0].text)).toEqual(structuredContent)
})

test('MCP is off by default; with no token it makes one; a bad token file keeps it off', async ({ startStack }) => {
  const stack = await startStack({ mcp: { enabled: undefined } })
  const mcpState = async () => (await stack.call('debugger_status')).features.find(({ name }) => name === 'mcp')
  expect(await mcpState()).toMatchObject({ state: 'off' })
  expect(await isListening(stack.endpoint)).toBe(false)

  const configure = (mcp: object) =>
    stack.home.writePatch('web', [
      { id: 'dsh-debugger', config: { mcp: { enabled: true, port: stack.mcpPort, ...mcp } } },
    ])
  await configure({ sessions: { enabled: true }, redact: false })
  await expect.poll(() => isListening(stack.endpoint)).toBe(true)
  const tokenFile = join(stack.home.profileDir('web'), '.dsh-cordis-devtools-token')
  expect(statSync(tokenFile).mode & 0o777).toBe(0o600)
  expect(await statusOf(stack.endpoint, '')).toBe(401)
  expect(await statusOf(stack.endpoint, readFileSync(tokenFile, 'utf8').trim())).toBe(200)
  json(await stack.home.cli(['rotate-token']))
  expect(json(await stack.home.cli(['doctor', '--skip-boot']))).toMatchObject({ authenticated: true, tokenFile })
  for (const flags of [
    ['--profile', 'web'],
    ['--endpoint', stack.endpoint],
  ]) {
    expect(json(await stack.home.cli(['targets', ...flags])).targets).toHaveLength(1)
    const args = [binPath('dsh-cordis-devtools-mcp'), '--home', stack.home.dir, ...flags]
    const { client } = await connectStdio({ command: process.execPath, args })
    // With mcp.redact off, the error echoes this as it is.
    await expect(callTool(client, 'session_show', { run: 'DB_PASS=made-up-42' })).rejects.toThrow('made-up-42')
    await client.close()
  }

  chmodSync(stack.tokenFile, 0o644)
  await configure({ tokenFile: stack.tokenFile })
  await expect.poll(mcpState).toMatchObject({ state: 'failed', detail: expect.stringContaining('chmod 600') })
  expect(await isListening(stack.endpoint)).toBe(false)
  expect(stack.host.output).not.toContain(stack.token)
})

test('a port in use turns off MCP alone, unless failOnStartupError', async ({ startStack }) => {
  const squatter = createServer()
  const port = await listenOnLoopback(squatter)
  onTestFinished(() => closeServer(squatter))

  const stack = await startStack({ mcp: { port } })
  expect(stack.host.output).toContain(`dsh-debugger: mcp is off. Port ${port} is in use.`)
  expect((await stack.call('cordis_runtime_summary')).liveFibers).toBeGreaterThan(100)
  await stack.host.stop()

  await stack.home.writePatch('web', [
    { id: 'dsh-debugger', config: { mcp: { enabled: true, port, failOnStartupError: true } } },
  ])
  await expect(
    stack.home.dsh(['--profile', 'web', '--no-open', '--port', '0'], { timeoutMs: 60_000 }),
  ).resolves.toMatchObject({ code: 1, stderr: expect.stringMatching(/MCP did not start.*is in use/) })
})
