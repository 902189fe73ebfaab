import { settle, type OperationsService } from '@dsh-debugger/protocol'
import type { BrowserChannelService } from '@dsh-debugger/protocol/host'

/** Lets the web UI call every operation that a person may. Returns the function that stops it. */
export function serveBrowser(channel: BrowserChannelService, operations: OperationsService): () => unknown {
  return channel.serve((name, input, signal) => settle(() => operations.call(name, input, { kind: 'human' }, signal)))
}
