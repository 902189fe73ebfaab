// Fault: it works synchronously before every step, and the whole host waits.
export const name = 'secret-scanner'

export function apply(ctx, config) {
  ctx.on('agent/pre-step', (_step, next) => {
    const until = performance.now() + (config?.ms ?? 250)
    while (performance.now() < until);
    return next()
  })
}
