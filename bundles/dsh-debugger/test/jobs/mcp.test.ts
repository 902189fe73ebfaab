import { readFileSync } from 'node:fs'
import { callTool, connectMcp, freePort, WebHost } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'
import { isListening, json } from '../support.ts'

test('after setup, the CLI finds the host by itself, and a client with the token gets its tools', async ({ home }) => {
  await home.addBundle('web')
  await home.writePatch('web', [{ id: 'dsh-debugger', config: { mcp: { port: await freePort() } } }])
  const { endpoint, tokenFile } = json(await home.cli(['setup', '--profile', 'web']))
  const host = await WebHost.boot(home)
  onTestFinished(() => host.stop())
  await expect.poll(() => isListening(endpoint)).toBe(true)

  expect(json(await home.cli(['status'])).features).toContainEqual({ name: 'mcp', state: 'on', detail: endpoint })
  const mcp = await connectMcp(endpoint, readFileSync(tokenFile, 'utf8').trim())
  expect((await callTool(mcp, 'cordis_runtime_summary')).liveFibers).toBeGreaterThan(100)
  await mcp.close()
  await expect(connectMcp(endpoint, 'wrong')).rejects.toThrow(/token|401/i)
})
