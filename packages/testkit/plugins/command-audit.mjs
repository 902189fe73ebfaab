// Sound, but it never runs behind a listener that does not call next(), such as auto-approve's.
export const name = 'command-audit'

export function apply(ctx) {
  ctx.on('tools/pre-execute', (call, next) => {
    ctx.logger.info('tool %s', call.name)
    return next()
  })
}
