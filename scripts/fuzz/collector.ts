import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { startCollector, type Collector } from '@dsh-debugger/probes'
import * as fc from 'fast-check'
import { found, SLOW_MS, tally, type Sampling } from './finds.ts'
import { asJson, withOddBytes, withOddValues } from './mutate.ts'

type Config = Collector['config']

const eventFor = ({ sessionId }: Config): object => ({
  schemaVersion: 1,
  sessionId,
  kind: 'probe',
  label: 'total',
  timestamp: '2026-01-02T03:04:05.000Z',
  location: { file: 'src/cart.mjs', line: 3, function: 'total' },
  hypothesisIds: ['H1', 'H2'],
  data: { items: [{ id: 'a', price: 2, tags: ['new'] }], user: { password: 'secret', note: 'Bearer abc' }, sum: 2 },
})

function requestOf(line: string, token: string, body = '', more: string[] = []): Buffer {
  const headers = ['host: 127.0.0.1', `authorization: Bearer ${token}`, 'content-type: application/json', ...more]
  return Buffer.from(
    [`${line} HTTP/1.1`, ...headers, `content-length: ${Buffer.byteLength(body)}`, '', body].join('\r\n'),
  )
}

/** The answer's status, or 0 if the collector hung up with none. Raw, since a client would mend the request. */
async function send({ port }: Config, request: Uint8Array): Promise<number> {
  let answer = ''
  const socket = connect(port, '127.0.0.1').end(request)
  socket.on('data', (chunk) => (answer += chunk))
  await once(socket, 'close', { signal: AbortSignal.timeout(SLOW_MS) })
  return Number(answer.split(' ', 2)[1] ?? 0)
}

/** Whatever was acknowledged must be whole, in the file and in the collector's answers. */
async function checkStored({ controlUrl, adminToken, eventsFile }: Config): Promise<void> {
  const lines = readFileSync(eventsFile, 'utf8').split('\n').slice(0, -1)
  const headers = { authorization: `Bearer ${adminToken}` }
  const { total } = await (await fetch(`${controlUrl}/v1/events`, { headers })).json()
  if (total !== lines.length || lines.some((line, at) => JSON.parse(line).sequence !== at + 1))
    found("the collector's file and its answer differ", () => `${lines.length} lines, ${total} events`)
}

export async function fuzzCollector(folder: string, sampling: Sampling): Promise<void> {
  const { config, stop, stopped } = await startCollector({ sessionDirectory: join(folder, 'collector') })
  const event = eventFor(config)
  const post = (body: unknown): Buffer =>
    requestOf('POST /v1/events', config.ingestToken, asJson(body), ['origin: http://localhost:3000'])
  const read = requestOf('GET /v1/events?offset=1&limit=2&hypothesis=H1&label=total&kind=probe', config.adminToken)
  const kinds: Record<string, fc.Arbitrary<Uint8Array>> = {
    events: withOddValues([event]).map(([one]) => post(one)),
    batches: withOddValues([event, event, event]).map(post),
    'bytes of a post': withOddBytes(post(event)),
    'bytes of a read': withOddBytes(read),
  }
  try {
    for (const [kind, requests] of Object.entries(kinds)) {
      let accepted = 0
      for (const request of await fc.sample(requests, sampling)) {
        const status = await send(config, request)
        if (status === 200 || status === 202) accepted++
        if (status === 500) found(`the collector failed on ${kind}`, () => String(Buffer.from(request)).slice(0, 2000))
      }
      tally(`collector, ${kind}`, accepted, sampling.numRuns)
    }
    await checkStored(config)
  } finally {
    stop()
    await stopped
  }
}
