import type { Context } from '@deepseek-ai/cordis'
import { is, type AgentHandle, type Agents, type Log, type LogEvent, type Presets, type Selection } from './dsh.ts'

interface Recipe {
  sessionId: string
  meta: object
  seed?: LogEvent[]
  selection: Selection
}

export const defaultSelection = (ctx: Context): Selection => ctx.get('agentDefaultModel').currentSelection()

/** An agent with the source's preset. It lasts as long as the plugin that `owner` belongs to. */
export async function createLike(owner: Context, source: Log, recipe: Recipe): Promise<AgentHandle> {
  const { sessionId, meta, seed, selection } = recipe
  const agents: Agents = owner.get('agents')
  const presets: Presets | undefined = owner.get('agentPresets')
  const named = source.events.findLast(is('agent-preset/selected'))?.data.agentPreset ?? source.header.agentPreset
  const agentPreset = (await presets?.resolve(named))?.id
  return agents.create({
    sessionId,
    ...(seed && { seed }),
    meta: { ...meta, ...(agentPreset && { agentPreset }) },
    agentOptions: { provider: selection.provider, model: selection.model },
    setup: async (ctx) => void (agentPreset && (await presets?.mount(ctx, agentPreset))),
  })
}
