import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '@dsh-debugger/protocol'
import { watchFaults } from '../faults/plugin.ts'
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
  watchFaults(ctx, attribution, home)
}
