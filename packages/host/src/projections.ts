import type { Context } from '@deepseek-ai/cordis'
import type { ProjectionsService } from '@dsh-debugger/protocol/host'
import { deferred } from './deferred-projection.ts'
import { claim } from './predecessors.ts'

interface DshProjections {
  register(definition: object): () => void
}

/** DSH only calls `parse` on a schema, and these values are our own. */
const TRUSTED = { parse: (value: unknown): unknown => value }

export function createProjections(ctx: Context): ProjectionsService {
  const projections: DshProjections = ctx.get('sessionProjections')
  return {
    // `schema` and `view` are the pinned host's; `stateSchema` and `wire` are those of later ones.
    register(projection) {
      const folding = projection.batch ? deferred(projection, projection.batch) : projection
      const wire = { viewSchema: TRUSTED, view: folding.view }
      const definition = { ...folding, schema: TRUSTED, stateSchema: TRUSTED, wire }
      return claim(ctx, `projection ${projection.key}`, () => projections.register(definition))
    },
  }
}
