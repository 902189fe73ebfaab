import type { Context } from '@deepseek-ai/cordis'
import { mountWhenReady } from '@dsh-debugger/cordis-internals'
import type { Feature } from '@dsh-debugger/protocol/status'
import { createAgents } from './agents/index.ts'
import { createBrowserChannel } from './browser-channel.ts'
import { createCommands } from './commands.ts'
import { createCatalog } from './dynamic/catalog.ts'
import { createRunner } from './dynamic/runner.ts'
import { createInspect } from './inspect.ts'
import { createModelTools } from './model-tools.ts'
import { createModel } from './model.ts'
import { createProjections } from './projections.ts'
import { createRoutes } from './routes.ts'
import { createSessions } from './sessions.ts'
import { createSkills } from './skills.ts'
import * as toolOutput from './tool-output.ts'

export const name = 'debugger-host'

interface Capability {
  /** The feature's name in `status`. */
  feature: string
  /** The DSH service that it rests on. */
  needs: string
  /** Our service, and how it is made. */
  service: string
  create(ctx: Context): unknown
}

const CAPABILITIES: Capability[] = [
  { feature: 'sessions', needs: 'sessions', service: 'debuggerSessions', create: createSessions },
  { feature: 'time-travel', needs: 'agents', service: 'debuggerAgents', create: createAgents },
  { feature: 'browser', needs: 'connection', service: 'debuggerBrowserChannel', create: createBrowserChannel },
  { feature: 'inspect', needs: 'cordisInspect', service: 'debuggerInspect', create: createInspect },
  { feature: 'commands', needs: 'commands', service: 'debuggerCommands', create: createCommands },
  { feature: 'projections', needs: 'sessionProjections', service: 'debuggerProjections', create: createProjections },
  { feature: 'routes', needs: 'webServer', service: 'debuggerRoutes', create: createRoutes },
  { feature: 'model', needs: 'llm', service: 'debuggerModel', create: createModel },
  { feature: 'skills', needs: 'skills', service: 'debuggerSkills', create: createSkills },
  { feature: 'model-tools', needs: 'tools', service: 'debuggerModelTools', create: createModelTools },
  { feature: 'inspect-catalog', needs: 'tools', service: 'debuggerCatalog', create: createCatalog },
  { feature: 'dynamic-runner', needs: 'dynamicCordisRunner', service: 'debuggerDynamicRunner', create: createRunner },
]

const lacking = ({ feature, needs }: Pick<Capability, 'feature' | 'needs'>): Feature => ({
  name: feature,
  state: 'off',
  detail: `This profile has no ${needs} service.`,
})

/** Our features that this host has no service for, whether or not the bundle is in it. */
export function unsupportedFeatures(ctx: Context): Feature[] {
  return CAPABILITIES.filter(({ needs }) => ctx.get(needs) === undefined).map(lacking)
}

export function apply(ctx: Context): void {
  mountWhenReady(ctx, toolOutput)
  const status = ctx.get('debuggerStatus')
  for (const { feature, needs, service, create } of CAPABILITIES) {
    const reportMissing = (): void => status?.report(lacking({ feature, needs }))
    reportMissing()
    mountWhenReady(ctx, {
      name: `debugger-host-${feature}`,
      inject: [needs],
      apply(child) {
        child.provide(service, create(child))
        status?.report({ name: feature, state: 'on', detail: '' })
        return reportMissing
      },
    })
  }
}
