// Fault: it listens on the root context, so each reload leaves the last listener behind.
export const name = 'event-counter'

export function apply(ctx) {
  ctx.root.on('session/event', () => {})
}
