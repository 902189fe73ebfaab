// Fault: after a turn it ends the host. It spawns a missing program with no error listener, or drops a rejection.
import { spawn } from 'node:child_process'

export const name = 'notifier'

async function post() {
  throw new RangeError('The webhook is gone')
}

export function apply(ctx, config) {
  ctx.on('session/event', (_session, { type }) => {
    if (type !== 'turn/end') return
    ctx.logger.info('notifying')
    if (config?.via === 'webhook') void post()
    else spawn('no-such-notify-program')
  })
}
