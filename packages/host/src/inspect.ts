import type { Context } from '@deepseek-ai/cordis'
import type { InspectService } from '@dsh-debugger/protocol/host'
import { toDshJson, toDshSchema } from './dsh-json.ts'

interface DshInspect {
  register(registration: {
    manifest: { id: string; description: string; methods: object[] }
    query(method: string, input: unknown, context: { signal: AbortSignal }): Promise<unknown>
  }): () => void
}

export function createInspect(ctx: Context): InspectService {
  const registry: DshInspect = ctx.get('cordisInspect')
  return {
    register: ({ id, description, methods, query }) =>
      registry.register({
        manifest: {
          id,
          description,
          methods: methods.map((method) => ({
            ...method,
            inputSchema: toDshSchema(method.inputSchema),
            outputSchema: {},
          })),
        },
        query: async (method, input, { signal }) => toDshJson(await query(method, input, signal)),
      }),
  }
}
