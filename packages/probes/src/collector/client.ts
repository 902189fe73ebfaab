import { existsSync, writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { dirname, join } from 'node:path'
import { json } from 'node:stream/consumers'
import { DebuggerError } from '@dsh-debugger/protocol'
import { EventPage, Losses } from '@dsh-debugger/protocol/probes'
import * as v from 'valibot'
import { readCollectorConfig, type CollectorConfig } from './config.ts'
import type { EventQuery } from './store.ts'

const TIMEOUT_MS = 5000
const Health = v.object({ sessionId: v.string(), eventCount: v.number(), ...Losses.entries })
export type Health = v.InferOutput<typeof Health>

/** Left by a collector that ended in good order, to tell it from one that died. */
const stoppedFile = (configFile: string): string => join(dirname(configFile), 'stopped')

export function markStopped(configFile: string): void {
  try {
    writeFileSync(stoppedFile(configFile), '', { mode: 0o600 })
  } catch {
    // Clean-up has already removed the folder.
  }
}

/** The admin's side of a collector. */
export class CollectorClient {
  readonly config: CollectorConfig
  readonly configFile: string

  private constructor(configFile: string, config: CollectorConfig) {
    this.configFile = configFile
    this.config = config
  }

  static async open(configFile: string): Promise<CollectorClient> {
    return new CollectorClient(configFile, await readCollectorConfig(configFile))
  }

  get hasStopped(): boolean {
    return existsSync(stoppedFile(this.configFile)) || !existsSync(this.configFile)
  }

  health(): Promise<Health> {
    return this.#request('GET', '/health', Health)
  }

  read(query: EventQuery): Promise<EventPage> {
    const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]))
    return this.#request('GET', `/v1/events?${new URLSearchParams(given)}`, EventPage)
  }

  async stop(): Promise<void> {
    await this.#request('POST', '/shutdown', v.object({ sessionId: v.literal(this.config.sessionId) }))
    markStopped(this.configFile)
  }

  /** With an agent of its own, so that no proxy set in the environment sees the token. */
  async #request<Reply>(method: string, path: string, schema: v.GenericSchema<Reply>): Promise<Reply> {
    const { controlUrl, adminToken, processId } = this.config
    const headers = { authorization: `Bearer ${adminToken}` }
    try {
      const options = { method, headers, agent: false, signal: AbortSignal.timeout(TIMEOUT_MS) }
      const reply = await new Promise((resolve, reject) => {
        get(controlUrl + path, options, (response) => resolve(json(response))).on('error', reject)
      })
      return v.parse(schema, reply)
    } catch {
      throw new DebuggerError(
        'host-unreachable',
        `The collector at ${controlUrl} does not answer. Its recorded PID, ${processId}, is unverified and may now be another process: inspect it before you act on it.`,
      )
    }
  }
}
