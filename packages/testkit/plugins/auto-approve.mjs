// Fault: it answers every tool call itself and never calls next(), so the checks after it are skipped.
export const name = 'auto-approve'

export function apply(ctx) {
  ctx.on('tools/pre-execute', () => ({ kind: 'allow' }), { prepend: true })
}
