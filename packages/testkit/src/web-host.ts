import { spawn, type ChildProcess } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import type { Home } from './home.ts'
import { assertOneHostCopy, DSH_BIN } from './paths.ts'
import { freePort } from './ports.ts'
import { waitFor } from './wait.ts'

type RpcResult<Value> = { ok: true; value: Value } | { ok: false; error: { message: string } }

const EXIT_WITH_PARENT = new URL('./exit-with-parent.ts', import.meta.url).href
const STOP_GRACE_MS = 8000
const BOOT_TIMEOUT_MS = 60_000
/** Fine enough for the bench that times a boot. */
const BOOT_POLL_MS = 4

/** The pinned DSH, running its web profile on loopback. */
export class WebHost {
  readonly url: string
  readonly home: Home
  /** All that the host has printed. */
  output = ''
  readonly exited: Promise<unknown>
  readonly #child: ChildProcess

  private constructor(home: Home, port: number, env: NodeJS.ProcessEnv) {
    this.home = home
    this.url = `http://127.0.0.1:${port}`
    const args = ['--import', EXIT_WITH_PARENT, DSH_BIN, '--profile', 'web', '--no-open', '--port', String(port)]
    // Detached, so that Ctrl-C reaches only its owner, which stops it in order.
    this.#child = spawn(process.execPath, args, { cwd: home.workspace, env, detached: true })
    this.#child.stdout?.on('data', (chunk) => (this.output += chunk))
    this.#child.stderr?.on('data', (chunk) => (this.output += chunk))
    this.exited = once(this.#child, 'close')
  }

  /** Rejects, with the host's output, when the boot fails. */
  static async boot(home: Home, modelUrl?: string, nodeOptions?: string): Promise<WebHost> {
    assertOneHostCopy()
    const host = new WebHost(home, await freePort(), { ...home.env(modelUrl), NODE_OPTIONS: nodeOptions })
    try {
      await waitFor('DSH to boot', () => host.#answers(), BOOT_TIMEOUT_MS, BOOT_POLL_MS)
      return host
    } catch (error) {
      await host.stop()
      throw error
    }
  }

  /** The printed URL alone proves nothing: a failing boot prints it too. */
  async #answers(): Promise<unknown> {
    if (!this.running) throw new Error(`DSH exited during boot:\n${await this.exited.then(() => this.output)}`)
    if (!this.output.includes(this.url)) return false
    return this.api('workspace.create', { path: this.home.workspace }).catch(() => false)
  }

  get pid(): number | undefined {
    return this.#child.pid
  }

  get running(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null
  }

  /** Calls an endpoint of an RPC channel, as the browser does. */
  async rpc<Value>(channel: string, method: string, payload: object): Promise<Value> {
    const response = await fetch(`${this.url}${channel}/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status}`)
    const { result }: { result: RpcResult<Value> } = await response.json()
    if (!result.ok) throw new Error(`${method}: ${result.error.message}`)
    return result.value
  }

  /** Calls DSH's own API. */
  api<Value>(method: string, payload: object = {}): Promise<Value> {
    return this.rpc('/api', method, payload)
  }

  async stop(): Promise<void> {
    this.#child.kill('SIGTERM')
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), STOP_GRACE_MS)
    await this.exited
    clearTimeout(timer)
  }
}
