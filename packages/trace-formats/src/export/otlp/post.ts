import { setTimeout as sleep } from 'node:timers/promises'
import { DebuggerError, systemCodeOf } from '@dsh-debugger/protocol'
import * as v from 'valibot'
import { requestOf } from './spans.ts'

/** Under the 4 MiB that receivers commonly allow. */
const BATCH_BYTES = 3_000_000
const TIMEOUT_MS = 30_000
const RETRY_WAITS_MS = [500, 2000]
const RETRYABLE = new Set([429, 502, 503, 504])

const PartialSuccess = v.object({ partialSuccess: v.object({ rejectedSpans: v.union([v.string(), v.number()]) }) })

/** No error may quote these variables, nor what a server answers, since that may echo them. */
function headersFromEnvironment(): Headers {
  const headers = new Headers()
  for (const variable of ['OTEL_EXPORTER_OTLP_HEADERS', 'OTEL_EXPORTER_OTLP_TRACES_HEADERS']) {
    try {
      for (const pair of (process.env[variable] ?? '').split(',').filter((part) => part.trim())) {
        const at = pair.indexOf('=')
        headers.set(pair.slice(0, Math.max(at, 0)).trim(), decodeURIComponent(pair.slice(at + 1).trim()))
      }
    } catch {
      throw new DebuggerError('invalid-arguments', `${variable} must be name=value pairs, with commas between them.`)
    }
  }
  headers.set('content-type', 'application/json')
  return headers
}

function* batchesOf(spans: object[]): Generator<object[]> {
  let batch: object[] = []
  let bytes = 0
  for (const span of spans) {
    const size = Buffer.byteLength(JSON.stringify(span))
    if (batch.length && bytes + size > BATCH_BYTES) {
      yield batch
      ;[batch, bytes] = [[], 0]
    }
    batch.push(span)
    bytes += size
  }
  if (batch.length) yield batch
}

/** Returns what went wrong, if anything did. */
async function send(url: URL, headers: Headers, body: string, cancel?: AbortSignal): Promise<string | undefined> {
  for (let attempt = 0; ; attempt++) {
    const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(cancel ? [cancel] : [])])
    // A redirect would take the headers to another host.
    const response = await fetch(url, { method: 'POST', headers, body, signal, redirect: 'manual' })
    const answer = v.safeParse(PartialSuccess, await response.json().catch(() => undefined))
    const rejected = answer.success ? Number(answer.output.partialSuccess.rejectedSpans) : 0
    if (response.ok) return rejected ? `rejected ${rejected} spans` : undefined
    const wait = RETRY_WAITS_MS[attempt]
    if (wait === undefined || !RETRYABLE.has(response.status)) {
      const isRefusal = response.status === 401 || response.status === 403
      return `answered ${response.status}${isRefusal ? ' (check OTEL_EXPORTER_OTLP_HEADERS)' : ''}`
    }
    await sleep(wait, undefined, { signal: cancel })
  }
}

export async function postSpans(spans: object[], url: URL, signal?: AbortSignal): Promise<number> {
  const headers = headersFromEnvironment()
  let [bytes, sent] = [0, 0]
  for (const batch of batchesOf(spans)) {
    const body = requestOf(batch)
    const problem = await send(url, headers, body, signal).catch(
      (error: unknown) => `did not answer (${systemCodeOf(Object(error).cause) ?? Object(error).name})`,
    )
    if (problem) {
      const message = `${url.origin}${url.pathname} ${problem}, after taking ${sent} of ${spans.length} spans.`
      throw new DebuggerError(signal?.aborted ? 'interrupted' : 'command-failed', message)
    }
    bytes += Buffer.byteLength(body)
    sent += batch.length
  }
  return bytes
}
