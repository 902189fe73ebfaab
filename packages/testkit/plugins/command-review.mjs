// Fault: it waits for a reviewer that never answers before it lets a command through.
export const name = 'command-review'

export function apply(ctx) {
  const review = Promise.withResolvers()
  ctx.effect(() => () => review.resolve())
  ctx.on('tools/pre-execute', (_call, next) => review.promise.then(next))
}
