import type { OperationsService } from '@dsh-debugger/protocol'
import type { InspectService } from '@dsh-debugger/protocol/host'
import type { Projection } from './follow.ts'

/** The operations that name an `inspectMethod`. No call through it can be approved, so none can change anything. */
export function inspectProvider(inspect: InspectService, registry: OperationsService): Projection {
  return {
    takes: ({ inspectMethod, authority }) => inspectMethod !== undefined && authority === 'metadata',
    project(operations, undo) {
      const byMethod = new Map(operations.map((operation) => [operation.inspectMethod ?? operation.name, operation]))
      undo.push(
        inspect.register({
          id: 'CordisRuntime',
          description: 'Live plugins, listeners, dispatches, profiler traces and checkpoints of this host. Read-only.',
          methods: [...byMethod].map(([name, { summary, inputSchema }]) => ({
            name,
            description: summary,
            inputSchema,
          })),
          query: (method, input, signal) =>
            registry.call(byMethod.get(method)?.name ?? method, input, { kind: 'agent' }, signal),
        }),
      )
    },
  }
}
