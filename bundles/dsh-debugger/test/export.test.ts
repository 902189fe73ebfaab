import { copyFileSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { callTool, closeServer, listenOnLoopback, recording } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { json } from './support.ts'

const CART = recording('fix-the-cart')

test('export prints raw text or writes a file, says what it masked, and spares the log', async ({ home }) => {
  const printed = await home.cli(['export', CART, '--format', 'csv'])
  expect(printed.stdout).toMatch(/^tool,calls,/)
  expect(printed.stderr).toMatch(/^(Masked|Nothing to mask)/)
  const { path } = json(await home.cli(['export', CART, '--format', 'csv', '--output', 'tools.csv']))
  expect(readFileSync(path, 'utf8')).toBe(printed.stdout)
  expect(statSync(path).mode & 0o777).toBe(0o600)

  copyFileSync(CART, join(home.workspace, 'log'))
  symlinkSync('log', join(home.workspace, 'link'))
  for (const run of ['log', CART]) {
    expect((await home.cli(['export', run, '--format', 'json', '--output', 'link'])).stderr).toContain('log of a run')
  }
  expect(readFileSync(join(home.workspace, 'log')).equals(readFileSync(CART))).toBe(true)
  expect((await home.cli(['export', CART, '--format', 'pdf'])).stderr).toContain('Choose from: json, csv')
})

test('export posts spans with the headers of the environment, and never prints those', async ({
  home,
  onTestFinished,
}) => {
  const statuses = [503, 200, 401]
  const received = []
  const server = createServer(async (request, response) => {
    received.push({ url: request.url, key: request.headers.authorization, body: await text(request) })
    response.writeHead(statuses.shift()).end(JSON.stringify({ echo: request.headers.authorization }))
  })
  const origin = `http://127.0.0.1:${await listenOnLoopback(server)}`
  onTestFinished(() => closeServer(server))
  const post = (headers = 'Authorization=Basic%20s3cr3t==') =>
    home.cli(['export', CART, '--format', 'trace', '--output', origin], { OTEL_EXPORTER_OTLP_HEADERS: headers })

  const [taken, refused, malformed] = [await post(), await post(), await post('s3cr3t')]
  const body = (await home.cli(['export', CART, '--format', 'otlp'])).stdout
  expect(json(taken).endpoint).toBe(`${origin}/v1/traces`)
  expect(received).toEqual(Array(3).fill({ url: '/v1/traces', key: 'Basic s3cr3t==', body }))
  expect(refused.stderr).toContain('answered 401')
  expect(malformed.stderr).toContain('name=value')
  expect(JSON.stringify([taken, refused, malformed])).not.toContain('s3cr3t')
})

test('a host writes only to its own folder, and bounds what it tells a model', async ({ stack, cartRun, mcp }) => {
  const run = cartRun.sessionId
  expect((await callTool(mcp, 'session_export', { run, format: 'csv' })).content).toContain('bash,3,3,0')
  const { structuredContent: heavy } = await mcp.callTool({
    name: 'session_export',
    arguments: { run, format: 'otlp', content: true },
  })
  expect(heavy.content).toBeUndefined()
  expect(heavy.path).toBe(join(stack.home.dir, 'dsh-debugger/exports', `${run}.content.redacted.otlp.json`))
  expect(statSync(heavy.path).mode & 0o777).toBe(0o600)
  for (const output of [join(stack.home.workspace, 'out.json'), stack.model.url]) {
    await expect(stack.call('session_export', { run, format: 'otlp', output })).rejects.toThrow('posts nowhere')
  }
})
