import type { Context } from '@deepseek-ai/cordis'
import { DebuggerError, messageOf, provideOperation } from '@dsh-debugger/protocol'
import {
  defineVersion,
  inspectSelf,
  runVersion,
  stopPlugin,
  undefinePlugin,
  type DynamicPlugin,
} from '@dsh-debugger/protocol/dynamic'
import { passGate, sessionOf } from './gate.ts'
import { versionOf, type Workshop } from './workshop.ts'

const MAX_VERSIONS = 200

const summaryOf = ({ packages, sessionId: _own, ...plugin }: DynamicPlugin): object => ({
  ...plugin,
  name: packages.at(-1)?.name,
  packageCount: packages.length,
})

/** The five tools that need a runner. */
export function offerLifeCycle(ctx: Context, workshop: Workshop): void {
  const runner = ctx.debuggerDynamicRunner
  const pluginsOf = (id: string): DynamicPlugin[] => runner.list().filter(({ sessionId }) => sessionId === id)

  provideOperation(ctx, inspectSelf, async ({ pluginId, packageId }, call) => {
    if (!pluginId) return { mode: 'plugins' as const, plugins: pluginsOf(sessionOf(call)).map(summaryOf) }
    const plugin = workshop.find(pluginId, sessionOf(call))
    const { errors, logs } = workshop.journalOf(pluginId)
    const report = { ...summaryOf(plugin), errors, logs, findings: await workshop.findingsOf(plugin) }
    if (packageId) return { mode: 'package' as const, plugin: report, ...versionOf(plugin, packageId) }
    const packages = plugin.packages.map(({ code, ...version }) => ({ ...version, halves: Object.keys(code) }))
    return { mode: 'plugin' as const, ...report, packages }
  })

  provideOperation(ctx, defineVersion, ({ plugin, ...version }, call) => {
    const sessionId = sessionOf(call)
    if (plugin.pluginId) workshop.find(plugin.pluginId, sessionId)
    if (pluginsOf(sessionId).flatMap(({ packages }) => packages).length >= MAX_VERSIONS) {
      throw new DebuggerError('limit-exceeded', `A session keeps at most ${MAX_VERSIONS} versions. Undefine a plugin.`)
    }
    try {
      return runner.define(sessionId, plugin, version)
    } catch (error) {
      throw new DebuggerError('invalid-arguments', messageOf(error))
    }
  })

  provideOperation(ctx, runVersion, async ({ pluginId, packageId }, call) => {
    const version = versionOf(workshop.find(pluginId, sessionOf(call)), packageId)
    await passGate(runner, version, workshop.journalOf(pluginId).approved, call)
    return workshop.run(pluginId, packageId)
  })
  provideOperation(ctx, stopPlugin, ({ pluginId }, call) => workshop.stop(workshop.find(pluginId, sessionOf(call))))
  provideOperation(ctx, undefinePlugin, ({ pluginId }, call) =>
    workshop.undefine(workshop.find(pluginId, sessionOf(call))),
  )
}
