/** Why a call failed. A surface shows the code as it is, so a script can branch on it. */
export type ErrorCode =
  | 'invalid-arguments'
  | 'invalid-connection-config'
  | 'unknown-operation'
  | 'not-allowed'
  | 'host-unreachable'
  | 'unauthorized'
  | 'invalid-baseline'
  | 'invalid-session'
  | 'no-active-target'
  | 'run-not-found'
  | 'run-unreadable'
  | 'run-empty'
  | 'run-unknown-format'
  | 'session-in-use'
  | 'dsh-may-be-running'
  | 'undo-drops-newer'
  | 'repair-refused'
  | 'rerun-refused'
  | 'probe-refused'
  | 'workspace-too-large'
  | 'network-open'
  | 'limit-exceeded'
  | 'unavailable'
  | 'tool-failed'
  | 'command-failed'
  | 'interrupted'
  | 'ambiguous-target'
  | 'detach-failed'
  | 'bootstrap-failed'

/** An error as it crosses a process boundary. The message says what to do about it. */
export interface ErrorBody {
  code: ErrorCode
  message: string
}

export type Outcome<Value = unknown> = { ok: true; value: Value } | { ok: false; error: ErrorBody }

/** A failure that was foreseen. Its message reaches the caller, so it must hold no more than the caller may read. */
export class DebuggerError extends Error {
  override readonly name = 'DebuggerError'
  readonly code: ErrorCode

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options)
    this.code = code
  }
}

/** Goes by name, because a plugin may bring its own copy of this package. */
export function isDebuggerError(error: unknown): error is DebuggerError {
  return error instanceof Error && error.name === 'DebuggerError'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** The `code` of a Node system error, such as ENOENT. */
export function systemCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined
}

export function toErrorBody(error: unknown): ErrorBody {
  return { code: isDebuggerError(error) ? error.code : 'command-failed', message: messageOf(error) }
}

/** Runs `work` and turns a throw into a value that can be sent. */
export async function settle<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    return { ok: false, error: toErrorBody(error) }
  }
}

/** The reverse of `settle`. */
export function unwrap<Value>(outcome: Outcome<Value>): Value {
  if (outcome.ok) return outcome.value
  throw new DebuggerError(outcome.error.code, outcome.error.message)
}
