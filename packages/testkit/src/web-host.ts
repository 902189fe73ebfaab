import { spawn, type ChildProcess } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Client } from './clients/client.ts'
import type { Home } from './home.ts'
import { preload } from './preload.ts'
import { freePort } from './ports.ts'
import { commandOf } from './releases/program.ts'
import { waitFor } from './wait.ts'

type RpcResult<Value> = { ok: true; value: Value } | { ok: false; error: { message: string } }

const STOP_GRACE_MS = 8000
const BOOT_TIMEOUT_MS = 60_000
/** Fine enough for the bench that times a boot. */
const BOOT_POLL_MS = 4

/** A real DSH, running its web profile on loopback. */
export class WebHost {
  readonly url: string
  readonly home: Home
  /** Does what DSH's own page does. */
  readonly client: Client
  /** The address that the host printed, which signs a browser in. */
  pageUrl = ''
  /** All that the host has printed. */
  output = ''
  readonly exited: Promise<unknown>
  readonly #child: ChildProcess
  /** Why the last call to a host that is still booting failed. */
  #refusal: unknown
  #signedIn: Record<string, string> = {}

  private constructor(home: Home, [command, ...args]: [string, ...string[]], port: number, env: NodeJS.ProcessEnv) {
    this.home = home
    this.url = `http://127.0.0.1:${port}`
    this.client = home.release.client({
      rpc: (channel, method, payload) => this.rpc(channel, method, payload),
      post: (path, body) => this.#post(path, body),
      // Node's WebSocket takes headers where the standard one takes protocols.
      socket: (path) =>
        Reflect.construct(WebSocket, [this.url.replace('http', 'ws') + path, { headers: this.#signedIn }]),
    })
    // Detached, so that Ctrl-C reaches only its owner, which stops it in order.
    this.#child = spawn(command, [...args, '--no-open', '--port', String(port)], {
      cwd: home.workspace,
      env,
      detached: true,
    })
    this.#child.stdout?.on('data', (chunk) => (this.output += chunk))
    this.#child.stderr?.on('data', (chunk) => (this.output += chunk))
    this.exited = once(this.#child, 'close')
  }

  /** Rejects, with the host's output, when the boot fails. */
  static async boot(home: Home, modelUrl?: string, nodeOptions = ''): Promise<WebHost> {
    const command = await commandOf(home.release)
    command.push('--profile', 'web')
    if (home.release.webPatch) {
      const file = join(home.root, 'web.patch.yml')
      writeFileSync(file, JSON.stringify(home.release.webPatch))
      command.push('--patch', file)
    }
    const env = home.env(modelUrl)
    const NODE_OPTIONS = `${env.NODE_OPTIONS} ${preload('exit-with-parent.cjs')} ${nodeOptions}`
    const host = new WebHost(home, command, await freePort(), { ...env, NODE_OPTIONS, EXIT_WITH_PARENT: '1' })
    try {
      await waitFor('DSH to boot', () => host.#answers(), BOOT_TIMEOUT_MS, BOOT_POLL_MS)
      return host
    } catch (error) {
      const hasExited = !host.running
      await host.stop()
      throw host.#refusal && !hasExited
        ? new Error(`${String(host.#refusal)}\n${host.output}`, { cause: error })
        : error
    }
  }

  /** The printed URL alone proves nothing: a failing boot prints it too. */
  async #answers(): Promise<unknown> {
    if (!this.running) throw new Error(`DSH exited during boot:\n${await this.exited.then(() => this.output)}`)
    this.pageUrl = new RegExp(`${this.url}\\S*(?=\\s)`).exec(this.output)?.[0] ?? ''
    if (!this.pageUrl) return false
    return this.#signIn()
      .then(() => this.client.workspace(this.home.workspace))
      .catch((error: unknown) => void (this.#refusal = error))
  }

  async #signIn(): Promise<void> {
    const response = await fetch(this.pageUrl, { redirect: 'manual' })
    await response.arrayBuffer()
    const cookie = response.headers.getSetCookie()[0]?.split(';')[0]
    if (cookie) this.#signedIn = { cookie }
  }

  /** The headers that show DSH a client that it has signed in. */
  get signedIn(): Record<string, string> {
    return this.#signedIn
  }

  /** Requests a path, as a client that DSH has signed in. */
  fetch(
    path: string,
    init: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> } = {},
  ): Promise<Response> {
    // A host that was busy for longer than it keeps a connection drops the request that came on it meanwhile.
    return fetch(this.url + path, { ...init, headers: { connection: 'close', ...this.#signedIn, ...init.headers } })
  }

  #post(path: string, body: object): Promise<Response> {
    return this.fetch(path, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    })
  }

  get pid(): number | undefined {
    return this.#child.pid
  }

  get running(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null
  }

  /** Calls an endpoint of an RPC channel, as the browser does. */
  async rpc<Value>(channel: string, method: string, payload: object): Promise<Value> {
    const response = await this.#post(`${channel}/${method}`, {
      type: 'client-request',
      rpcId: randomUUID(),
      method,
      payload,
    })
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status}`)
    const { result }: { result: RpcResult<Value> } = await response.json()
    if (!result.ok) throw new Error(`${method}: ${result.error.message}`)
    return result.value
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGTERM')
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), STOP_GRACE_MS)
    await this.exited
    clearTimeout(timer)
  }
}
