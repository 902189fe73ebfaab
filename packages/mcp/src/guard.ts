import { createHash, timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { isLoopbackHostname } from '@dsh-debugger/protocol'

/** Holds a checkpoint of several thousand plugins. */
const MAX_BODY_BYTES = 8 * 1024 * 1024

export class Refusal extends Error {
  readonly status: number
  readonly headers: Record<string, string>

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message)
    this.status = status
    this.headers = headers
  }
}

/** Host stops DNS rebinding. Origin stops every page but our own, one on another local port included. */
function checkSource({ headers: { host, origin } }: IncomingMessage): void {
  const hostUrl = host && !/[@/\\]/.test(host) ? URL.parse(`http://${host}`) : null
  if (!hostUrl || !isLoopbackHostname(hostUrl.hostname)) throw new Refusal(403, 'The Host header must name loopback.')
  if (origin === undefined) return
  const originUrl = URL.parse(origin)
  if (!originUrl || !isLoopbackHostname(originUrl.hostname) || originUrl.port !== hostUrl.port) {
    throw new Refusal(403, 'Requests from another origin are refused.')
  }
}

function checkToken({ headers }: IncomingMessage, token: string): void {
  // Digests have one length, so the comparison gives away neither the token nor its length.
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest()
  const presented = /^Bearer +(.*)$/i.exec(headers.authorization ?? '')?.[1] ?? ''
  if (timingSafeEqual(digest(presented), digest(token))) return
  throw new Refusal(401, 'The bearer token is missing or wrong.', { 'www-authenticate': 'Bearer' })
}

function readBody(request: IncomingMessage): Promise<string> {
  const tooLarge = (): Refusal => new Refusal(413, `The body is larger than ${MAX_BODY_BYTES / 1024 / 1024} MiB.`)
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) return reject(tooLarge())
    const chunks: Buffer[] = []
    let length = 0
    request.on('data', (chunk: Buffer) => {
      length += chunk.length
      if (length <= MAX_BODY_BYTES) chunks.push(chunk)
      else if (chunks.splice(0).length) reject(tooLarge())
    })
    request.on('end', () => (length > MAX_BODY_BYTES ? reject(tooLarge()) : resolve(Buffer.concat(chunks).toString())))
    request.on('error', reject)
  })
}

/** Returns the JSON body of a request that may go on to MCP, and throws a `Refusal` for any other. */
export async function admit(request: IncomingMessage, token: string | undefined): Promise<unknown> {
  checkSource(request)
  if (token !== undefined) checkToken(request, token)
  if (request.url?.split('?')[0] !== '/mcp') throw new Refusal(404, 'The endpoint is /mcp.')
  if (request.method !== 'POST') throw new Refusal(405, 'The endpoint is stateless, and takes POST.', { allow: 'POST' })
  const body = await readBody(request)
  try {
    return JSON.parse(body)
  } catch {
    throw new Refusal(400, 'The body is not JSON.')
  }
}
