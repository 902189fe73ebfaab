import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-debugger/protocol'
import { BROWSER_CHANNEL, type BrowserChannelService } from '@dsh-debugger/protocol/host'
import { claim } from './predecessors.ts'

type DshReply =
  { ok: true; value: unknown } | { ok: false; error: { code: 'internal'; message: string; details: object } }

interface DshConnection {
  rpc: {
    handle(
      channel: string,
      handler: (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<DshReply>,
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
    serveBare: (channel, handler) =>
      claim(ctx, `channel ${channel}`, () =>
        connection.rpc.handle(
          channel,
          (name, _payload, signal) =>
            handler(name, signal).then(
              (value): DshReply => ({ ok: true, value }),
              (error: unknown) => ({ ok: false, error: { code: 'internal', message: messageOf(error), details: {} } }),
            ),
          { authority: 'loopback' },
        ),
      ),
  }
}
