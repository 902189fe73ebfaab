import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { format } from 'node:util'
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { stateOf } from '@dsh-debugger/cordis-internals'
import type { DynamicPlugin } from '@dsh-debugger/protocol/dynamic'
import type { Attempt, DshRunner, Owner, Row } from '../dsh/runner.ts'
import { neededService } from '../dsh/services.ts'
import type { Engine } from './engine.ts'

const STATES: Record<string, DynamicPlugin['state']> = {
  'awaiting-approval': 'starting',
  'starting-host': 'starting',
  'client-pending': 'starting',
  running: 'running',
  waiting: 'waiting',
  failed: 'failed',
}

export const STOCK_METHODS = [
  'inventory',
  'snapshot',
  'inspectPackage',
  'define',
  'run',
  'stop',
  'stopFromPanel',
  'undefine',
]

/** The runner's sandbox sends every `console` method to one of these two, behind a tag. */
const CONSOLE_CHANNELS = ['console.log', 'console.error']
const CONSOLE_TAG = /^\[cordis:(.+)\]$/

const ownerOf = ({ sessionId }: DynamicPlugin): Owner => ({ id: sessionId })

export function onStockLog(listener: (pluginId: string, text: string) => void): () => void {
  function hear(args: unknown): void {
    const [tag, ...rest]: unknown[] = Array.isArray(args) ? args : []
    const pluginId = typeof tag === 'string' && CONSOLE_TAG.exec(tag)?.[1]
    if (pluginId) listener(pluginId, format(...rest))
  }
  for (const channel of CONSOLE_CHANNELS) subscribe(channel, hear)
  return () => CONSOLE_CHANNELS.forEach((channel) => unsubscribe(channel, hear))
}

/** DSH's own runner, which also runs browser halves. */
export function createStockEngine(ctx: Context): Engine & { prepare(): void } {
  const runner = (): DshRunner => neededService(ctx, 'dynamicCordisRunner')
  const attemptOf = (id: string): Attempt | undefined =>
    runner()
      .inventory()
      .find(({ pluginId }) => pluginId === id)?.latestRun

  const fiberOf = (id: string, pluginId: string): Fiber | undefined =>
    runner()
      .snapshot({ id })
      .find((one) => one.pluginId === pluginId)?.activeRun?.fiber

  function describe({ pluginId, agentId, packages, currentPackageId, activeRun, latestRun }: Row): DynamicPlugin {
    const reported = latestRun ? (STATES[latestRun.status] ?? (activeRun ? 'running' : 'stopped')) : 'defined'
    // The runner notes what a plugin waits for only as it starts.
    const fiber = reported === 'running' && fiberOf(agentId, pluginId)
    const isWaiting = fiber && stateOf(fiber) === 'pending'
    return {
      pluginId,
      sessionId: agentId,
      state: isWaiting ? 'waiting' : reported,
      currentPackageId,
      activeRun,
      error: latestRun?.error?.message,
      packages: packages.map(({ packageId, name, purpose }) => {
        const { code } = runner().inspectPackage({ id: agentId }, pluginId, packageId)
        return { packageId, name, purpose, code }
      }),
    }
  }

  // One lasting listener: one for each request would be counted as something that the plugin added.
  const awaitingPage = new Map<string | undefined, (outcome: string) => void>()
  let listener: unknown
  function prepare(): void {
    listener ??= ctx.on('cordis/request-run-resolved', ({ requestId, outcome }) => {
      awaitingPage.get(requestId)?.(outcome)
      awaitingPage.delete(requestId)
    })
  }

  function pageFailure(pluginId: string): Promise<string | undefined> {
    return new Promise((resolve) => {
      awaitingPage.set(attemptOf(pluginId)?.approvalRequestId, (outcome) => {
        const attempt = attemptOf(pluginId)
        const hasStarted = attempt?.status === 'running' || attempt?.status === 'waiting'
        resolve(hasStarted ? undefined : (attempt?.error?.message ?? `the request was ${outcome}`))
      })
    })
  }

  return {
    list: () => runner().inventory().map(describe),
    define(sessionId, plugin, version) {
      const kind = plugin.pluginId ? 'existing' : 'new'
      const { pluginId, packageId } = runner().define({ sessionId, plugin: { ...plugin, kind }, ...version })
      return { pluginId, packageId }
    },
    prepare,
    async start(plugin, packageId) {
      prepare()
      const { pluginId, currentPackageId = packageId } = plugin
      // Or the page would ask about a browser half that the user has just approved.
      runner().registry?.get(pluginId)?.approvedClientPackages?.add(packageId)
      const mode = currentPackageId === packageId ? 'run' : 'update'
      const receipt = await runner().run(ownerOf(plugin), pluginId, packageId, mode)
      if (!receipt.ok) return { pluginRunId: '', failure: Promise.resolve(receipt.message) }
      const failure = receipt.status === 'running' ? Promise.resolve(undefined) : pageFailure(pluginId)
      return { pluginRunId: receipt.pluginRunId, failure }
    },
    async stop(plugin, tellAgent) {
      const agent: Owner | undefined = tellAgent ? neededService(ctx, 'agents').get(plugin.sessionId) : undefined
      await (agent ? runner().stopFromPanel(agent, plugin.pluginId) : runner().stop(ownerOf(plugin), plugin.pluginId))
    },
    undefine: async (plugin) => void (await runner().undefine(ownerOf(plugin), plugin.pluginId)),
    fiberOf: ({ sessionId, pluginId }) => fiberOf(sessionId, pluginId)?.uid ?? undefined,
  }
}
