import type { Session } from 'node:inspector/promises'
import { DebuggerError, messageOf } from '@dsh-debugger/protocol'

/** V8's inspector, within this process. It opens no port. */
export function connectInspector(): Session {
  try {
    const session = new (process.getBuiltinModule('node:inspector/promises').Session)()
    session.connect()
    return session
  } catch (error) {
    throw new DebuggerError(
      'unavailable',
      `The Node that runs DSH has no inspector to sample with: ${messageOf(error)}`,
    )
  }
}
