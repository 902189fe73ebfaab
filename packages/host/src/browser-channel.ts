import type { Context } from '@deepseek-ai/cordis'
import { BROWSER_CHANNEL, type BrowserChannelService } from '@dsh-debugger/protocol/host'

interface DshConnection {
  rpc: {
    handle(
      channel: string,
      handler: (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<{ ok: true; value: unknown }>,
      options: { authority: 'loopback' },
    ): () => Promise<void>
  }
}

export function createBrowserChannel(ctx: Context): BrowserChannelService {
  const connection: DshConnection = ctx.get('connection')
  return {
    // DSH's browser client rejects error codes that are not its own, so ours travel inside a success.
    serve: (handler) =>
      connection.rpc.handle(BROWSER_CHANNEL, async (...call) => ({ ok: true, value: await handler(...call) }), {
        authority: 'loopback',
      }),
  }
}
