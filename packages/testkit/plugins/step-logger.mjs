// Fault: it adds the same listener twice, so every step is logged twice.
export const name = 'step-logger'

export function apply(ctx) {
  const log = ({ turn, step }, next) => {
    ctx.logger.info('turn %d, step %d', turn, step)
    return next()
  }
  ctx.on('agent/pre-step', log, { prepend: true })
  ctx.on('agent/pre-step', log, { prepend: true })
}
