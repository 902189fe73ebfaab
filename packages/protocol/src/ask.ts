import type { Caller } from './authority.ts'
import type { InputOf, Operation, OutputOf } from './operation.ts'
import type { OperationsService } from './registry.ts'

/** Calls an operation by its definition, and so with its types. */
export type Ask = <Op extends Operation>(operation: Op, input: InputOf<Op>) => Promise<OutputOf<Op>>

export function asker(registry: OperationsService, caller: Caller, signal: AbortSignal): Ask {
  const ask = (operation: Operation, input: unknown): Promise<unknown> =>
    registry.call(operation.name, input, caller, signal)
  return ask as Ask
}
