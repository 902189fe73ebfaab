import type { Context, Fiber } from '@deepseek-ai/cordis'
import { ownFiber, stateOf } from '@dsh-debugger/cordis-internals'
import type { Activation, DynamicPlugin, Version } from '@dsh-debugger/protocol/dynamic'
import { messageFrom, pluginSource } from '@dsh-debugger/session-log/seeds'
import { neededService } from '../dsh/services.ts'
import type { Engine } from './engine.ts'
import { compile, pluginOf } from './host-half.ts'

type LogListener = (pluginId: string, text: string) => void

const NO_PAGE = 'This profile has no runner for browser halves. Define the plugin with code.host alone.'

/** Runs host halves in a profile where DSH does not, such as the headless one. They end when the debugger is unloaded. */
export class OwnEngine implements Engine {
  readonly #ctx: Context
  readonly #plugins = new Map<string, DynamicPlugin>()
  readonly #fibers = new Map<string, Fiber>()
  readonly #listeners = new Set<LogListener>()
  #lastId = 0
  /** Starts and stops take turns, so that two at once cannot leave a fiber that nothing holds. */
  #queue: Promise<unknown> = Promise.resolve()

  constructor(ctx: Context) {
    this.#ctx = ctx
  }

  list(): DynamicPlugin[] {
    return [...this.#plugins.values()].map((plugin) => {
      const fiber = this.#fibers.get(plugin.pluginId)
      const state = fiber && stateOf(fiber)
      return { ...plugin, state: state === 'pending' ? 'waiting' : state === 'failed' ? state : plugin.state }
    })
  }

  define(
    sessionId: string,
    target: Parameters<Engine['define']>[1],
    version: Omit<Version, 'packageId'>,
  ): ReturnType<Engine['define']> {
    const { host, client } = version.code
    if (client !== undefined) throw new Error(NO_PAGE)
    if (host === undefined) throw new Error('code.host is missing.')
    if (!target.pluginId && !/^[a-z]{3,6}$/.test(target.idPrefix ?? ''))
      throw new Error('plugin.idPrefix must be 3 to 6 lowercase letters.')
    const pluginId = target.pluginId ?? `${target.idPrefix}-${++this.#lastId}`
    compile(host, pluginId)
    const packageId = `pkg-${++this.#lastId}`
    const plugin = this.#plugins.get(pluginId) ?? { pluginId, sessionId, state: 'defined', packages: [] }
    this.#plugins.set(pluginId, { ...plugin, packages: [...plugin.packages, { ...version, packageId }] })
    return { pluginId, packageId }
  }

  async start({ pluginId, packages }: DynamicPlugin, packageId: string): Promise<Activation> {
    const pluginRunId = `run-${++this.#lastId}`
    const code = packages.find((version) => version.packageId === packageId)?.code.host ?? ''
    const error = await this.#inTurn(async () => {
      await this.#takeDown(pluginId)
      try {
        const plugin = await pluginOf(this.#ctx, compile(code, pluginId), (text) => this.#log(pluginId, text))
        const fiber = ownFiber(this.#ctx.plugin(plugin))
        this.#fibers.set(pluginId, fiber)
        await fiber.await()
        const activeRun = { pluginRunId, packageId }
        return this.#update(pluginId, { state: 'running', currentPackageId: packageId, activeRun, error: undefined })
      } catch (thrown) {
        await this.#takeDown(pluginId)
        this.#update(pluginId, { state: 'failed', error: String(thrown) })
        return String(thrown)
      }
    })
    return { pluginRunId, failure: Promise.resolve(error) }
  }

  async stop({ pluginId, sessionId, activeRun }: DynamicPlugin, tellAgent = false): Promise<void> {
    await this.#inTurn(() => this.#takeDown(pluginId))
    const agent = tellAgent && activeRun && neededService(this.#ctx, 'agents').get(sessionId)
    if (!agent) return
    const source = pluginSource(agent.session.header.version, 'dsh-debugger')
    agent.inject(messageFrom(source, `The user stopped the plugin ${pluginId}. Its versions are still defined.`))
  }

  async undefine(plugin: DynamicPlugin): Promise<void> {
    await this.stop(plugin)
    this.#plugins.delete(plugin.pluginId)
  }

  fiberOf({ pluginId }: DynamicPlugin): number | undefined {
    return this.#fibers.get(pluginId)?.uid ?? undefined
  }

  onLog(listener: LogListener): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  #log(pluginId: string, text: string): void {
    for (const listener of this.#listeners) listener(pluginId, text)
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => {})
    return done
  }

  #update(pluginId: string, change: Partial<DynamicPlugin>): undefined {
    const plugin = this.#plugins.get(pluginId)
    if (plugin) this.#plugins.set(pluginId, { ...plugin, ...change })
  }

  async #takeDown(pluginId: string): Promise<void> {
    const fiber = this.#fibers.get(pluginId)
    if (!fiber) return
    this.#fibers.delete(pluginId)
    this.#update(pluginId, { state: 'stopped', activeRun: undefined })
    await fiber.dispose()
  }
}
