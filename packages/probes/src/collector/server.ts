import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { networkInterfaces, tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { DebuggerError, messageOf, systemCodeOf } from '@dsh-debugger/protocol'
import type { CollectorConfig } from './config.ts'
import { createRoutes } from './routes.ts'
import { EventStore } from './store.ts'

export interface CollectorOptions {
  port?: number
  /** Must not exist yet. */
  sessionDirectory?: string
  allowRemote?: boolean
  advertiseHost?: string
  /** Stops once no request has come for this long. */
  idleMinutes?: number
}

export interface Collector {
  config: CollectorConfig
  configFile: string
  stop(): void
  stopped: Promise<void>
}

const LOOPBACK = '127.0.0.1'
const PRIVATE = /^(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.)/
const MAX_CONNECTIONS = 1024
const REQUEST_TIMEOUT_MS = 30_000
/** A request that is under way at a shutdown gets its answer. */
const LAST_ANSWERS_MS = 250

export function ingestHosts({ allowRemote, advertiseHost }: CollectorOptions): string[] {
  const invalid = (message: string): DebuggerError => new DebuggerError('invalid-arguments', message)
  if (advertiseHost === undefined) {
    const addresses = allowRemote ? Object.values(networkInterfaces()).flatMap((list) => list ?? []) : []
    return [...addresses.map(({ address }) => address).filter((address) => PRIVATE.test(address)), LOOPBACK]
  }
  if (!allowRemote) throw invalid('--advertise-host needs --allow-remote.')
  const hostname = /^[\w.-]{1,253}$/.test(advertiseHost) && URL.parse(`http://${advertiseHost}`)?.hostname
  if (!hostname || hostname === '0.0.0.0')
    throw invalid('--advertise-host takes a host name or an IPv4 address that a target can reach, with no port.')
  return [hostname, LOOPBACK]
}

export async function startCollector(options: CollectorOptions = {}): Promise<Collector> {
  const hosts = ingestHosts(options)
  const sessionId = randomBytes(16).toString('hex')
  const sessionDirectory = resolve(options.sessionDirectory ?? join(tmpdir(), `debug-${sessionId}`))
  const bindAddress = options.allowRemote ? '0.0.0.0' : LOOPBACK
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS })
  server.maxConnections = MAX_CONNECTIONS
  function stop(): void {
    server.close()
    setTimeout(() => server.closeAllConnections(), LAST_ANSWERS_MS).unref()
  }
  try {
    await once(server.listen(options.port ?? 0, bindAddress), 'listening')
    const address = server.address()
    const port = typeof address === 'object' && address ? address.port : 0
    const config: CollectorConfig = {
      configVersion: 1,
      eventSchemaVersion: 1,
      sessionId,
      adminToken: randomBytes(32).toString('base64url'),
      ingestToken: randomBytes(32).toString('base64url'),
      bindAddress,
      controlUrl: `http://${LOOPBACK}:${port}`,
      ingestUrls: [...new Set(hosts)].map((host) => `http://${host}:${port}`),
      port,
      processId: process.pid,
      sessionDirectory,
      eventsFile: join(sessionDirectory, 'events.jsonl'),
    }
    mkdirSync(dirname(sessionDirectory), { recursive: true })
    mkdirSync(sessionDirectory, { mode: 0o700 })
    const store = new EventStore(config)
    const configFile = join(sessionDirectory, 'config.json')
    writeFileSync(configFile, `${JSON.stringify(config, null, 2)}\n`, { mode: 0o600, flag: 'wx' })
    // A failed accept must not end the collector.
    server.on('request', createRoutes(config, store, stop)).on('error', () => {})
    if (options.idleMinutes) {
      const idle = setTimeout(stop, options.idleMinutes * 60_000).unref()
      server.on('request', () => idle.refresh()).once('close', () => clearTimeout(idle))
    }
    const stopped = new Promise<void>((done) => server.once('close', done)).then(() => store.close())
    return { config, configFile, stop, stopped }
  } catch (error) {
    stop()
    const reasons: Record<string, string> = {
      EADDRINUSE: `Port ${options.port} is in use. Leave out --port to take a free one.`,
      EEXIST: `${sessionDirectory} exists. A collector needs a new folder.`,
    }
    throw new DebuggerError('unavailable', reasons[systemCodeOf(error) ?? ''] ?? messageOf(error))
  }
}
