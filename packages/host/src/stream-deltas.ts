import { isStreamPiece } from '@dsh-debugger/session-log/seeds'

/** Whether a dispatch carries one delta of a streamed reply. There can be thousands, so they must not fill a history. */
export function isStreamDelta(event: string, args: readonly unknown[]): boolean {
  if (event === 'agent/assistant-stream') return true
  return event === 'session/event' && isStreamPiece(Object(args[1]))
}
