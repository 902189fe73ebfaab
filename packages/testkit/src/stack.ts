import { randomBytes } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Home } from './home.ts'
import { ScriptedModel } from './model/server.ts'
import { BUNDLE_DIR } from './paths.ts'
import { freePort } from './ports.ts'
import type { Release } from './releases/index.ts'
import { SAMPLE_PROJECT } from './scenes.ts'
import { WebHost } from './web-host.ts'

export interface StackOptions {
  release?: Release
  /** Folders or tarballs to install beside the bundle. */
  bundles?: string[]
  /** Plugin rows to insert. */
  plugins?: object[]
  /** Patch rows that change DSH's own. */
  patches?: object[]
  /** Merged over the bundle's config, and `mcp` over its MCP config. */
  config?: object
  mcp?: object
  /** `NODE_OPTIONS`, which reach the host's workers too. */
  nodeOptions?: string
}

/** The real web host with the bundle installed, a scripted model, and MCP on with a token and every level granted. */
export class Stack {
  readonly home: Home
  readonly token = randomBytes(24).toString('base64url')
  readonly tokenFile: string
  model!: ScriptedModel
  host!: WebHost
  mcpPort = 0
  readonly #options: StackOptions

  constructor(options: StackOptions = {}) {
    this.#options = options
    this.home = new Home(options.release)
    this.tokenFile = join(this.home.root, 'mcp-token')
  }

  get endpoint(): string {
    return `http://127.0.0.1:${this.mcpPort}/mcp`
  }

  async start(): Promise<this> {
    this.home.writeWorkspace(SAMPLE_PROJECT)
    writeFileSync(this.tokenFile, this.token, { mode: 0o600 })
    this.model = await ScriptedModel.start()
    await this.home.addBundle('web', BUNDLE_DIR, ...(this.#options.bundles ?? []))
    this.mcpPort = await freePort()
    await this.patch()
    await this.boot()
    return this
  }

  /** Starts the host, after stopping the one that runs. */
  async boot(): Promise<void> {
    await this.host?.stop()
    this.host = await WebHost.boot(this.home, this.model.url, this.#options.nodeOptions)
  }

  /** Writes the profile's patch, with these rows after its own. The running host applies it. */
  patch(...extraRows: object[]): Promise<void> {
    const { plugins = [], patches = [], config, mcp } = this.#options
    const on = { enabled: true }
    const granted = { sessions: on, experiments: on, interventions: on }
    return this.home.writePatch('web', [
      {
        id: 'dsh-debugger',
        config: { ...config, mcp: { ...on, port: this.mcpPort, tokenFile: this.tokenFile, ...granted, ...mcp } },
      },
      { insert: plugins },
      ...patches,
      ...extraRows,
    ])
  }

  /** Calls an operation as the browser does. */
  async call<Result>(name: string, input: object = {}): Promise<Result> {
    type Outcome = { ok: true; value: Result } | { ok: false; error: { message: string } }
    const outcome = await this.host.client.callDebugger<Outcome>(name, input)
    if (!outcome.ok) throw new Error(outcome.error.message)
    return outcome.value
  }

  /** Also clears up after a start that failed part way. */
  async stop(): Promise<void> {
    await this.host?.stop()
    await this.model?.close()
    this.home.remove()
  }
}
