import type { Context } from '@deepseek-ai/cordis'
import { mountWhenReady } from '@dsh-debugger/cordis-internals'
import { messageOf } from '@dsh-debugger/protocol'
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
  attribution.noteRequests()
  mountWhenReady(ctx, {
    name: 'debugger-attribution-watch',
    inject: ['debuggerProfiler'],
    apply: ({ debuggerProfiler }) => debuggerProfiler.tap(attribution.record),
  })
}
