import type { Context } from '@deepseek-ai/cordis'
import type * as v from 'valibot'
import type { Authority, Caller } from './authority.ts'
import type { Operation, OperationDescriptor, OutputOf } from './operation.ts'

/** What a handler knows about the call that it serves. */
export interface Call {
  caller: Caller
  signal: AbortSignal
  /** Whether the caller also holds another level, for a result that has more to say to those who may read it. */
  allows(authority: Authority): boolean
}

export type Handler<Op extends Operation> = (
  input: v.InferOutput<Op['input']>,
  call: Call,
) => OutputOf<Op> | Promise<OutputOf<Op>>

export interface OperationsService {
  /** Returns the function that withdraws the operation. */
  register<Op extends Operation>(operation: Op, handler: Handler<Op>): () => void
  /** Only what this caller may use. */
  list(caller: Caller): OperationDescriptor[]
  /** Rejects with a `DebuggerError`, whatever went wrong. */
  call(name: string, input: unknown, caller: Caller, signal?: AbortSignal): Promise<unknown>
}

declare module '@deepseek-ai/cordis' {
  interface Context {
    debuggerOperations: OperationsService
  }
}

/** Offers an operation for as long as the calling plugin is loaded. The plugin must inject `debuggerOperations`. */
export function provideOperation<Op extends Operation>(ctx: Context, operation: Op, handler: Handler<Op>): void {
  ctx.effect(() => ctx.debuggerOperations.register(operation, handler), `operation ${operation.name}`)
}
