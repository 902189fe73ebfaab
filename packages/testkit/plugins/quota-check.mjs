// Fault: it waits before the second step of a turn, as if for a slow server.
import { setTimeout as sleep } from 'node:timers/promises'

export const name = 'quota-check'

export function apply(ctx) {
  ctx.on('agent/pre-step', async ({ step }, next) => {
    if (step === 2) await sleep(400)
    return next()
  })
}
