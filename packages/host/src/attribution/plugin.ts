import type { Context } from '@deepseek-ai/cordis'
import { messageOf, mountWhenReady } from '@dsh-debugger/protocol'
import type {} from '@dsh-debugger/protocol/profiler'
import type {} from '@dsh-debugger/protocol/status'
import { Attribution } from './attribution.ts'

export const name = 'debugger-attribution'

export function apply(ctx: Context, { home }: { home: string }): void {
  const status = ctx.get('debuggerStatus')
  let hasFailed = false
  const attribution = new Attribution(ctx, home, {
    onError(error) {
      if (!hasFailed) status?.report({ name: 'attribution', state: 'failed', detail: messageOf(error) })
      hasFailed = true
    },
    onWritten() {
      if (hasFailed) status?.report({ name: 'attribution', state: 'on', detail: '' })
      hasFailed = false
    },
  })
  mountWhenReady(ctx, {
    name: 'debugger-attribution-watch',
    inject: ['debuggerProfiler'],
    apply: ({ debuggerProfiler }) => debuggerProfiler.tap(attribution.record),
  })
}
