/** What the host can do for us, and what each thing needs of it. */
import type { Context } from '@deepseek-ai/cordis'
import type { BrowserChannelService } from '@dsh-debugger/protocol/host'
import { UNKNOWN_HOST, type Feature } from '@dsh-debugger/protocol/status'
import { NEWEST_WRITABLE_FORMAT } from '@dsh-debugger/session-log/seeds'
import type { HostAdapter } from './adapters/adapter.ts'
import type { Detection } from './adapters/detect.ts'
import { createAgents } from './agents/index.ts'
import { createCommands } from './commands.ts'
import { dshService, noService } from './dsh/services.ts'
import { missingMethods, servicesIn, type Shapes } from './dsh/shapes.ts'
import { createCatalog } from './dynamic/catalog.ts'
import { createRunner } from './dynamic/runner.ts'
import { createInspect } from './inspect.ts'
import { createModel } from './model.ts'
import { createModelTools } from './model-tools.ts'
import { createProjections } from './projections.ts'
import { createRoutes } from './routes.ts'
import { createSessions } from './sessions.ts'
import { createSkills } from './skills.ts'

export interface Capability {
  /** Its name in `status`. */
  feature: string
  needs: Shapes
  /** Services that it can do without, but not with in another shape. */
  mayUse?: Shapes
  /** What else of this host we do not know. */
  whyUnknown?: string
  /** Our service, and how it is made. */
  service: string
  create(ctx: Context, adapter: HostAdapter): unknown
}

const createBrowserChannel = (ctx: Context, { channel }: HostAdapter): BrowserChannelService => ({
  serve: (handler) => channel.serve(ctx, handler),
})

export function capabilitiesOf({ adapter, sample }: Detection): Capability[] {
  const unreadable =
    sample && adapter.sessions.canRead(sample) ? undefined : 'the events of its sessions cannot be read'
  const format = sample?.header?.version ?? Infinity
  const unwritable = format > NEWEST_WRITABLE_FORMAT ? `it writes logs of format ${format}` : undefined
  const asking: Shapes = { approval: ['request'], userQuestions: ['ask'], sandboxPolicy: ['resolve'] }
  return [
    {
      feature: 'sessions',
      needs: { sessions: ['get'] },
      mayUse: { agentPresets: ['list'] },
      whyUnknown: unreadable,
      service: 'debuggerSessions',
      create: createSessions,
    },
    {
      feature: 'time-travel',
      needs: {
        agents: ['get', 'create'],
        sessions: ['get', 'flush'],
        tools: ['execute', 'schemas'],
        llm: ['resolveModelInfo'],
        agentDefaultModel: ['currentSelection'],
        ...adapter.store.needs,
      },
      mayUse: {
        ...asking,
        agentPresets: ['resolve', 'mount', 'serviceFor'],
        sessionTitle: ['rename'],
        workspaceRegistry: ['list'],
      },
      whyUnknown: unreadable ?? unwritable,
      service: 'debuggerAgents',
      create: createAgents,
    },
    {
      feature: 'browser',
      needs: adapter.channel.needs,
      service: 'debuggerBrowserChannel',
      create: createBrowserChannel,
    },
    { feature: 'inspect', needs: { cordisInspect: ['register'] }, service: 'debuggerInspect', create: createInspect },
    { feature: 'commands', needs: { commands: ['register'] }, service: 'debuggerCommands', create: createCommands },
    {
      feature: 'projections',
      needs: { sessionProjections: ['register'] },
      service: 'debuggerProjections',
      create: createProjections,
    },
    {
      feature: 'routes',
      needs: { webServer: ['register'], ...adapter.signIn.needs },
      service: 'debuggerRoutes',
      create: createRoutes,
    },
    {
      feature: 'model',
      needs: { llm: ['stream'] },
      mayUse: { agentDefaultModel: ['currentSelection'] },
      service: 'debuggerModel',
      create: createModel,
    },
    { feature: 'skills', needs: { skills: ['register'] }, service: 'debuggerSkills', create: createSkills },
    {
      feature: 'model-tools',
      needs: { tools: ['register'], systemPrompt: ['section'] },
      mayUse: asking,
      service: 'debuggerModelTools',
      create: createModelTools,
    },
    {
      feature: 'inspect-catalog',
      needs: { tools: ['schemas'] },
      mayUse: { cordisInspect: ['list', 'query'] },
      service: 'debuggerCatalog',
      create: createCatalog,
    },
    {
      feature: 'dynamic-runner',
      needs: { tools: ['register', 'schemas'], agents: ['get'] },
      mayUse: { sandboxPolicy: ['resolve'] },
      service: 'debuggerDynamicRunner',
      create: createRunner,
    },
  ]
}

export function unknownShape(feature: string, why: string): Feature {
  return {
    name: feature,
    state: 'failed',
    detail: `${UNKNOWN_HOST}: ${why}. A later dsh-debugger may.`,
  }
}

export function stateOf(ctx: Context, { feature, needs, mayUse = {}, whyUnknown }: Capability): Feature {
  const absent = servicesIn(needs).find((name) => !dshService(ctx, name))
  if (absent) return { name: feature, state: 'off', detail: noService(absent) }
  const missing = [...missingMethods(ctx, needs), ...missingMethods(ctx, mayUse)]
  const why = missing.length ? `it has no ${missing.join(' or ')}` : whyUnknown
  return why ? unknownShape(feature, why) : { name: feature, state: 'on', detail: '' }
}
