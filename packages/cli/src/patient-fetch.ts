import { once } from 'node:events'
import { request as requestHttp, type IncomingMessage } from 'node:http'
import { request as requestHttps } from 'node:https'
import { buffer } from 'node:stream/consumers'

/**
 * As much of `fetch` as a stateless MCP client needs. Node's own gives up on an answer after five minutes, and a
 * rerun or a deep diagnosis may take longer.
 */
export async function patientFetch(url: string | URL, init: RequestInit = {}): Promise<Response> {
  const send = new URL(url).protocol === 'https:' ? requestHttps : requestHttp
  const headers = Object.fromEntries(new Headers(init.headers))
  const request = send(url, { method: init.method, headers, signal: init.signal ?? undefined, agent: false })
  // An error after the answer has begun reaches its reader.
  request.on('error', () => {}).end(typeof init.body === 'string' ? init.body : undefined)
  const [answer]: IncomingMessage[] = await once(request, 'response')
  const body = answer && (await buffer(answer))
  const received = Object.entries(answer?.headers ?? {}).map(([name, value]): [string, string] => [name, String(value)])
  return new Response(body?.length ? body : null, { status: answer?.statusCode, headers: received })
}
