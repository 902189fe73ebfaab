import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { Agent, request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { CLI_BIN } from '@dsh-debugger/testkit'
import { interleave, type Figure } from './measure.ts'

const EVENTS = 10_000
const CLIENTS = 50

const BARE = `const fs = require('fs'), file = fs.openSync(process.argv[1], 'a')
const server = require('http').createServer((request, response) => {
  const chunks = []
  request.on('data', (chunk) => chunks.push(chunk)).on('end', () => {
    fs.writeSync(file, Buffer.concat(chunks))
    response.writeHead(202).end()
  })
}).listen(0, '127.0.0.1', () => console.log(JSON.stringify({ port: server.address().port })))`

async function flood(port: number, token: string, sessionId: string): Promise<number> {
  const agent = new Agent({ keepAlive: true })
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  const event = { schemaVersion: 1, sessionId, kind: 'probe', label: 'R1-H1-P1-before-save', timestamp: new Date() }
  let sent = 0
  async function client(): Promise<void> {
    while (sent < EVENTS) {
      const body = JSON.stringify({
        ...event,
        hypothesisIds: ['H1'],
        data: { index: sent++, state: 'waiting for stock' },
      })
      const [response] = await once(
        request({ host: '127.0.0.1', port, path: '/v1/events', method: 'POST', agent, headers }).end(body),
        'response',
      )
      if (response.statusCode !== 202) throw new Error(`An event was answered ${response.statusCode}.`)
      await once(response.resume(), 'end')
    }
  }
  const start = performance.now()
  await Promise.all(Array.from({ length: CLIENTS }, client)).finally(() => agent.destroy())
  return performance.now() - start
}

function checkStored(file: string): void {
  const lines = readFileSync(file, 'utf8').trimEnd().split('\n')
  const events: { sequence: number; data: { index: number } }[] = lines.map((line) => JSON.parse(line))
  const counts = [
    events.length,
    new Set(events.map((it) => it.sequence)).size,
    new Set(events.map((it) => it.data.index)).size,
  ]
  if (counts.some((count) => count !== EVENTS)) throw new Error(`Stored, sequences and distinct events: ${counts}.`)
}

async function timeServer(isOurs: boolean): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-debugger-bench-'))
  const target = join(folder, 'out')
  const args = isOurs ? [CLI_BIN, 'probe', 'serve', '--json', '--session-directory', target] : ['-e', BARE, target]
  const server = spawn(process.execPath, args)
  try {
    const { port, configFile } = JSON.parse(String(await once(server.stdout, 'data')))
    const config = isOurs
      ? JSON.parse(readFileSync(configFile, 'utf8'))
      : { ingestToken: 't'.repeat(43), sessionId: '0'.repeat(32) }
    const ms = await flood(port, config.ingestToken, config.sessionId)
    server.kill('SIGKILL')
    if (isOurs) checkStored(config.eventsFile)
    return ms
  } finally {
    server.kill('SIGKILL')
    rmSync(folder, { recursive: true, force: true })
  }
}

export async function collector(): Promise<Figure[]> {
  const bare = (): Promise<number> => timeServer(false)
  const ms = await interleave(5, { bare, control: bare, ours: () => timeServer(true) })
  return [
    {
      name: '10,000 probe events from 50 clients, against a bare server',
      value: ms.ours / ms.bare,
      atMost: 2,
      unit: '×',
      control: ms.control / ms.bare,
      detail: `${Math.round(ms.ours)} ms against ${Math.round(ms.bare)} ms; none lost, no sequence repeated`,
    },
  ]
}
