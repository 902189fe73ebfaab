// Fault: it throws at the fourth step of a turn, where it should refuse. The log shows only an UNKNOWN error.
export const name = 'step-limit'

export function apply(ctx) {
  ctx.on('agent/request', ({ step }, next) => {
    if (step === 4) throw new RangeError('Too many steps')
    return next()
  })
}
