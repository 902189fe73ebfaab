import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { callOperation } from './remote.ts'

/** Calls a stand-in host, whose `onCall` may answer the call itself. */
async function callHost(onCall) {
  const server = createServer(async (request, response) => {
    const { id, method, params } = JSON.parse((await text(request)) || '{}')
    if (id === undefined) return response.writeHead(method ? 202 : 405).end()
    if (method === 'tools/call' && onCall(response)) return
    const info = {
      protocolVersion: params.protocolVersion,
      capabilities: {},
      serverInfo: { name: 'host', version: '0' },
    }
    const result = method === 'initialize' ? info : { content: [{ type: 'text', text: '"done"' }] }
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ jsonrpc: '2.0', id, result }))
  }).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')
  const endpoint = new URL(`http://127.0.0.1:${server.address().port}/mcp`)
  return callOperation({ name: 'test', version: '0' }, { endpoint }, { name: 'session_confirm', arguments: {} })
}

test('a call may take the hour that its own time limit allows', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  expect(await callHost(() => void vi.advanceTimersByTime(3_600_000))).toBe('done')
})

test('a redirect is not followed', async () => {
  const redirect = vi.fn((response) => response.writeHead(307, { location: '/elsewhere' }).end())
  await expect(callHost(redirect)).rejects.toMatchObject({ code: 'host-unreachable' })
  expect(redirect).toHaveBeenCalledTimes(1)
})
