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
        apply(state: Parameters<typeof projection.apply>[0], event: unknown) {
          const next = projection.apply(state, event)
          // DSH sends the view to every page whenever the state is a new object, even if the view is the same.
          const looksTheSame =
            next !== state && !Object.isFrozen(state) && projection.view(next) === projection.view(state)
          return looksTheSame ? Object.assign(Object(state), next) : next
        },
        schema: TRUSTED,
        stateSchema: TRUSTED,
        wire: { viewSchema: TRUSTED, view: projection.view },
      }),
  }
}
