import { BROWSER_CHANNEL } from '@dsh-debugger/protocol/host'
import { isStreamPiece } from '@dsh-debugger/session-log/seeds'

const OUR_ROUTE = `/api${BROWSER_CHANNEL}`

/**
 * Whether a dispatch carries one delta of a streamed reply, or one poll of our own views. There can be thousands, so
 * they must not fill a history.
 */
export function isStreamDelta(event: string, args: readonly unknown[]): boolean {
  if (event === 'agent/assistant-stream') return true
  if (event === 'connection/request') return Object(args[0]).url === OUR_ROUTE
  return event === 'session/event' && isStreamPiece(Object(args[1]))
}
