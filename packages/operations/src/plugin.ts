import type { Context } from '@deepseek-ai/cordis'
import type { Grants } from '@dsh-debugger/protocol'
import type {} from '@dsh-debugger/protocol/status'
import { OperationRegistry } from './registry.ts'

export const name = 'debugger-operations'

export function apply(ctx: Context, grants?: Grants): void {
  ctx.provide(
    'debuggerOperations',
    new OperationRegistry(grants, (operation) => ctx.get('debuggerStatus')?.whyAbsent(operation)),
  )
}
