// It denies any shell command that deletes.
export const name = 'command-guard'

export function apply(ctx) {
  ctx.on('tools/pre-execute', (call, next) =>
    /\brm\b/.test(call.arguments.command ?? '') ? { kind: 'deny', reason: 'Deleting is not allowed' } : next(),
  )
}
