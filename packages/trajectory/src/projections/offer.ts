import type { Context } from '@deepseek-ai/cordis'
import { mountWhenReady } from '@dsh-debugger/cordis-internals'
import { perfProjection } from './perf.ts'
import { rowsProjection } from './rows.ts'

export function offerProjections(ctx: Context): void {
  mountWhenReady(ctx, {
    name: 'debugger-projections',
    inject: ['debuggerProjections'],
    *apply({ debuggerProjections }) {
      yield debuggerProjections.register(rowsProjection)
      yield debuggerProjections.register(perfProjection)
    },
  })
}
