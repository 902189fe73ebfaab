import type { Context } from '@deepseek-ai/cordis'
import type { Grants } from '@dsh-debugger/protocol'
import type {} from '@dsh-debugger/protocol/status'
import type { MaskingOptions } from './masking.ts'
import { OperationRegistry } from './registry.ts'

export const name = 'debugger-operations'

export function apply(ctx: Context, { places, ...grants }: Grants & Pick<MaskingOptions, 'places'> = {}): void {
  const whyAbsent = (operation: string): string | undefined => ctx.get('debuggerStatus')?.whyAbsent(operation)
  const masking = { places, runs: () => ctx.get('debuggerRunMasking') } satisfies MaskingOptions
  ctx.provide('debuggerOperations', new OperationRegistry(grants, whyAbsent, masking))
}
