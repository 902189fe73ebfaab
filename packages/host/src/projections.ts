import type { Context } from '@deepseek-ai/cordis'
import type { ProjectionsService } from '@dsh-debugger/protocol/host'

interface DshProjections {
  register(definition: object): () => void
}

/** DSH only calls `parse` on a schema, and these values are our own. */
const TRUSTED = { parse: (value: unknown): unknown => value }

export function createProjections(ctx: Context): ProjectionsService {
  const projections: DshProjections = ctx.get('sessionProjections')
  return {
    // `schema` and `view` are the pinned host's; `stateSchema` and `wire` are those of later ones.
    register: (projection) =>
      projections.register({
        ...projection,
        schema: TRUSTED,
        stateSchema: TRUSTED,
        wire: { viewSchema: TRUSTED, view: projection.view },
      }),
  }
}
