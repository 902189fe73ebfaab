import type { Context } from '@deepseek-ai/cordis'
import { presetOf, type Log, type Selection } from '@dsh-debugger/session-log/seeds'
import type { AgentHandle, Seeding } from '../dsh/agents.ts'
import { dshService, neededService } from '../dsh/services.ts'

interface Recipe extends Seeding {
  sessionId: string
  selection: Selection
}

export const defaultSelection = (ctx: Context): Selection => neededService(ctx, 'agentDefaultModel').currentSelection()

/** An agent with the source's preset. It lasts as long as the plugin that `owner` belongs to. */
export async function createLike(
  owner: Context,
  source: Log,
  { meta, selection, ...rest }: Recipe,
): Promise<AgentHandle> {
  const presets = dshService(owner, 'agentPresets')
  const agentPreset = (await presets?.resolve(presetOf(source)))?.id
  return neededService(owner, 'agents').create({
    ...rest,
    meta: { ...meta, ...(agentPreset && { agentPreset }) },
    agentOptions: { provider: selection.provider, model: selection.model },
    setup: async (ctx) => void (agentPreset && (await presets?.mount(ctx, agentPreset))),
  })
}
