import { setTimeout as sleep } from 'node:timers/promises'
import { DebuggerError, isDebuggerError, messageOf } from '@dsh-debugger/protocol'
import type { CollectorReport, EventPage } from '@dsh-debugger/protocol/probes'
import { CollectorClient, markStopped } from './client.ts'
import { startCollector, type CollectorOptions } from './server.ts'
import { MAX_PAGE, type EventQuery } from './store.ts'

const FOLLOW_MS = 200

export async function serve(
  options: CollectorOptions,
  signal: AbortSignal,
  announce: (report: CollectorReport) => Promise<void>,
): Promise<CollectorReport> {
  try {
    const { config, configFile, stop, stopped } = await startCollector(options)
    const { sessionId, bindAddress, port, controlUrl, ingestUrls, processId: pid } = config
    signal.addEventListener('abort', stop)
    await announce({
      result: 'DEBUG_SERVER_READY',
      sessionId,
      bindAddress,
      port,
      controlUrl,
      ingestUrls,
      pid,
      configFile,
    })
    await stopped
    markStopped(configFile)
    return { result: 'DEBUG_SERVER_STOPPED' }
  } catch (error) {
    return { result: 'DEBUG_SERVER_ERROR', error: messageOf(error) }
  }
}

async function reporting(
  configFile: string,
  failure: string,
  work: (client: CollectorClient) => Promise<CollectorReport>,
): Promise<CollectorReport> {
  try {
    return await work(await CollectorClient.open(configFile))
  } catch (error) {
    const isUnreachable = isDebuggerError(error) && error.code === 'host-unreachable'
    return { result: isUnreachable ? 'DEBUG_SERVER_UNREACHABLE' : failure, error: messageOf(error) }
  }
}

export function status(configFile: string): Promise<CollectorReport> {
  return reporting(configFile, 'DEBUG_STATUS_ERROR', async (client) =>
    client.hasStopped
      ? { result: 'DEBUG_SERVER_STOPPED' }
      : { result: 'DEBUG_SERVER_RUNNING', ...(await client.health()) },
  )
}

export function shutDown(configFile: string): Promise<CollectorReport> {
  return reporting(configFile, 'DEBUG_SHUTDOWN_ERROR', async (client) => {
    const { sessionId, sessionDirectory } = client.config
    if (client.hasStopped) return { result: 'DEBUG_SERVER_ALREADY_STOPPED', sessionId, sessionDirectory }
    await client.stop()
    return { result: 'DEBUG_SERVER_STOPPED', sessionId, sessionDirectory }
  })
}

function reportOf(page: EventPage): CollectorReport {
  const whenStored = page.capacityReached ? 'DEBUG_EVENT_CAPACITY_REACHED' : 'DEBUG_EVENTS_READ'
  return { result: page.storageFailures ? 'DEBUG_EVENT_STORAGE_FAILED' : whenStored, ...page }
}

/** With `follow`, events are handed to it as they come, and the report at the end has the totals. */
export function read(
  configFile: string,
  query: EventQuery,
  follow?: { signal: AbortSignal; show(page: EventPage): Promise<void> },
): Promise<CollectorReport> {
  return reporting(configFile, 'DEBUG_READ_ERROR', async (client) => {
    if (client.hasStopped) throw new Error(`The collector has stopped. Its events are in ${client.config.eventsFile}.`)
    let page = await client.read(query).catch((error: unknown) => {
      throw new DebuggerError('host-unreachable', `${messageOf(error)} Its events are in ${client.config.eventsFile}.`)
    })
    if (!follow) return reportOf(page)
    for (;;) {
      await follow.show(page)
      const offset = page.offset + page.events.length
      if (offset >= page.total) await sleep(FOLLOW_MS)
      const next = await client.read({ ...query, offset, limit: MAX_PAGE }).catch(async (error: unknown) => {
        await sleep(FOLLOW_MS)
        if (!client.hasStopped) throw error
      })
      if (!next || follow.signal.aborted) return reportOf({ ...page, offset, events: [] })
      page = next
    }
  })
}
