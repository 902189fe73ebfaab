import type { Block, OperationDescriptor } from '@dsh-debugger/protocol'

/** The flags that every command takes. */
export interface GlobalFlags {
  json?: boolean
  endpoint?: string
  token?: string
  profile?: string
  home?: string
}

/** What the command line is built from. Only `operations` is needed to parse and to print help; the rest may load late. */
export interface CliApp {
  name: string
  version: string
  operations: OperationDescriptor[]
  /** Runs an operation that needs no host, in this process. */
  callLocal(name: string, input: unknown, flags: GlobalFlags): Promise<unknown>
  /** The operation's own layout of a result, if it has one. */
  present(name: string, result: unknown): Promise<Block[] | undefined>
  resolveHome(flags: GlobalFlags): Promise<string>
}
