import type { Context } from '@deepseek-ai/cordis'
import type { ModelToolsService } from '@dsh-debugger/protocol/host'
import { toDshJson, toDshSchema } from './dsh-json.ts'
import { dshService, neededService } from './dsh/services.ts'
import type { Execution } from './dsh/tools.ts'
import { askUser, sandboxOf } from './user.ts'
import { claim } from './predecessors.ts'

/** After those of DSH's own tools. */
const SECTION_ORDER = 300

/** DSH's chat draws a card for tools of these names, and finds the plugin by the ids in their results. */
const WITH_PLUGIN_CARD = new Set(['cordis_define', 'cordis_run'])

function pluginIdsOf(_input: unknown, result: string): unknown {
  const { pluginId, packageId, pluginRunId }: Record<string, unknown> = JSON.parse(result)
  return toDshJson({ pluginId, packageId, pluginRunId })
}

export function createModelTools(ctx: Context): ModelToolsService {
  const tools = neededService(ctx, 'tools')

  async function approve(toolName: string, { agent, callId, signal }: Execution, reason: string): Promise<boolean> {
    const approval = dshService(ctx, 'approval')
    if (!approval || !agent) return false
    const outcome = await approval.request({ agent, toolName, callId, reason, signal })
    return outcome === 'allowed-once' && !signal.aborted
  }

  return {
    instruct: (name, text) =>
      claim(ctx, `section ${name}`, () =>
        neededService(ctx, 'systemPrompt').section({ name, text, order: SECTION_ORDER }),
      ),
    register: ({ name, description, inputSchema, run }) =>
      claim(ctx, `tool ${name}`, () =>
        tools.register({
          name,
          description,
          parameters: toDshSchema(inputSchema),
          output: {
            schema: { type: 'string' },
            render: (_input, text) => [{ type: 'text', text }],
            ...(WITH_PLUGIN_CARD.has(name) && { presentationMeta: pluginIdsOf }),
          },
          execute: (input, execution) =>
            run(input, {
              signal: execution.signal,
              sessionId: execution.agent?.session.id,
              ask: askUser(ctx, execution.agent),
              sandbox: () => sandboxOf(ctx, execution.agent?.session),
              approve: (reason) => approve(name, execution, reason),
            }),
        }),
      ),
  }
}
