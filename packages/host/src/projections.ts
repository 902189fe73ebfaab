import type { Context } from '@deepseek-ai/cordis'
import type { ProjectionsService } from '@dsh-debugger/protocol/host'
import { deferred } from './deferred-projection.ts'
import { neededService } from './dsh/services.ts'
import { claim } from './predecessors.ts'

/** DSH only calls `parse` on a schema, and these values are our own. */
const TRUSTED = { parse: (value: unknown): unknown => value }

export function createProjections(ctx: Context): ProjectionsService {
  const projections = neededService(ctx, 'sessionProjections')
  return {
    // `schema` and `view` are those of 0.1.0, and `stateSchema` and `wire` of later releases. Each ignores the others.
    register(projection) {
      const folding = projection.batch ? deferred(projection, projection.batch) : projection
      const wire = { viewSchema: TRUSTED, view: folding.view }
      const definition = { ...folding, schema: TRUSTED, stateSchema: TRUSTED, wire }
      return claim(ctx, `projection ${projection.key}`, () => projections.register(definition))
    },
  }
}
