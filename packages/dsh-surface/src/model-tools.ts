import type { OperationDescriptor, OperationsService } from '@dsh-debugger/protocol'
import type { ModelTool, ModelToolsService } from '@dsh-debugger/protocol/host'
import type { Projection } from './follow.ts'

function toolOf(operation: OperationDescriptor, registry: OperationsService): ModelTool {
  const { name, summary, inputSchema, modelTool } = operation
  const shown = Object.entries(inputSchema.properties ?? {}).filter(([key]) => !modelTool?.hides?.includes(key))
  return {
    name,
    description: summary,
    inputSchema: { ...inputSchema, properties: Object.fromEntries(shown) },
    async run(input, call) {
      const approve = (reason: string): Promise<boolean> => call.approve(`${reason} ${JSON.stringify(input ?? {})}`)
      const caller = {
        kind: 'agent',
        sessionId: call.sessionId,
        approve,
        ask: call.ask,
        sandbox: call.sandbox,
      } as const
      return JSON.stringify((await registry.call(name, input, caller, call.signal)) ?? null)
    },
  }
}

/** The operations marked `modelTool`. */
export function modelTools(tools: ModelToolsService, registry: OperationsService, enabled: boolean): Projection {
  return {
    // Every other level has a grant of its own. Metadata needs none, but a tool would still be added to every request.
    takes: ({ modelTool, authority }) => modelTool !== undefined && (enabled || authority !== 'metadata'),
    project(operations, undo) {
      for (const operation of operations) undo.push(tools.register(toolOf(operation, registry)))
    },
  }
}
