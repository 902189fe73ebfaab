// Fault: it listens from a scope with tools of its own, so the scope filter keeps every real result from it.
export const name = 'result-archive'

export function apply(ctx) {
  ctx.isolate('tools').on('tools/result', (call) => ctx.logger.info('archived %s', call.name))
}
