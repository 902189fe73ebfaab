import { readFileSync, rmSync, statSync } from 'node:fs'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { startCollector } from '../src/index.ts'

async function collector(options) {
  const { config, configFile, stop, stopped } = await startCollector(options)
  onTestFinished(() => (stop(), rmSync(config.sessionDirectory, { recursive: true })))
  const event = (more = {}) => ({
    schemaVersion: 1,
    sessionId: config.sessionId,
    kind: 'probe',
    label: 'a',
    timestamp: '2026-01-01',
    ...more,
  })
  const post = (body, token = config.ingestToken, type = 'application/json') =>
    fetch(`${config.controlUrl}/v1/events`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': type },
      body: JSON.stringify(body),
    })
  const get = async (path, token = config.adminToken) =>
    (await fetch(config.controlUrl + path, { headers: { authorization: `Bearer ${token}` } })).json()
  return { config, configFile, event, post, get, stopped }
}

test('every refusal of an authenticated event counts, and a wrong token does not', async () => {
  const { config, event, post, get } = await collector()
  const long = 'x '.repeat(2000)
  const answers = [
    await post(event(), config.adminToken),
    await post(event({ kind: 'other' })),
    await post(event({ sessionId: 'other' })),
    await post(event({ data: JSON.parse('['.repeat(21) + ']'.repeat(21)) })),
    await post(event(), undefined, 'text/plain'),
    await post(event({ data: Array(5).fill(long) })),
    await post(event({ data: Array(20).fill(long) })),
    await post([event(), event({ label: '' })]),
  ]
  expect(answers.map(({ status }) => status)).toEqual([401, 400, 400, 400, 415, 413, 413, 400])
  expect(await get('/health')).toMatchObject({ eventCount: 0, rejectedEvents: 8 })
  expect(await get('/health', config.ingestToken)).toEqual({ error: expect.stringContaining('token') })
})

test('events are masked, stored privately, filtered and paged, up to the capacity', async () => {
  const { config, configFile, event, post, get } = await collector()
  const data = { password: 1234, hasToken: true, text: `key sk-${'a1'.repeat(12)} ${config.ingestToken}` }
  expect(await (await post(event({ data, kind: 'note', extra: 1, hypothesisIds: ['H1'] }))).json()).toEqual({
    accepted: true,
    sequence: 1,
  })
  const stored = JSON.parse(readFileSync(config.eventsFile, 'utf8'))
  expect(stored.data).toEqual({
    password: '[REDACTED:secret]',
    hasToken: true,
    text: 'key [REDACTED:api-key] [REDACTED:credential]',
  })
  expect(stored).not.toHaveProperty('extra')
  expect([config.sessionDirectory, configFile, config.eventsFile].map((path) => statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600, 0o600,
  ])

  for (let batch = 0; batch < 33; batch++) await post(Array(303).fill(event({ label: 'bulk' })))
  const full = await post(event())
  expect([full.status, (await full.json()).result]).toEqual([507, 'DEBUG_EVENT_CAPACITY_REACHED'])
  for (const filter of ['hypothesis=H1', 'kind=note', 'label=a'])
    expect((await get(`/v1/events?${filter}`)).events).toEqual([stored])
  expect(await get('/v1/events?limit=900')).toMatchObject({
    total: 10_000,
    limit: 500,
    capacityReached: true,
    rejectedEvents: 1,
  })
})

test('a preflight is answered for ingestion alone', async () => {
  const { config } = await collector()
  const allowed = async (path, method) => {
    const headers = { origin: 'http://localhost:5173', 'access-control-request-method': method }
    return (await fetch(config.controlUrl + path, { method: 'OPTIONS', headers })).headers.get(
      'access-control-allow-origin',
    )
  }
  expect([
    await allowed('/v1/events', 'POST'),
    await allowed('/v1/events', 'GET'),
    await allowed('/shutdown', 'POST'),
  ]).toEqual(['http://localhost:5173', null, null])
})

test('an event behind a shutdown is refused, never taken and then dropped', async () => {
  const { config, event } = await collector()
  const request = (path, token, body = '') =>
    `POST ${path} HTTP/1.1\r\nhost: 127.0.0.1\r\nauthorization: Bearer ${token}\r\ncontent-type: application/json\r\ncontent-length: ${body.length}\r\n\r\n${body}`
  const socket = connect(config.port, '127.0.0.1')
  socket.write(
    request('/shutdown', config.adminToken) + request('/v1/events', config.ingestToken, JSON.stringify(event())),
  )
  expect((await text(socket)).match(/(?<=HTTP\/1.1 )\d+/g)).toEqual(['200', '503'])
  expect(readFileSync(config.eventsFile, 'utf8')).toBe('')
})

test('a collector that nobody uses stops by itself', async () => {
  const { get, stopped } = await collector({ idleMinutes: 0.001 })
  await stopped
  await expect(get('/health')).rejects.toThrow('fetch failed')
})
