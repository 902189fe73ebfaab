// Answers DSH's approvals in a profile that has no page to ask.
export const name = 'approves-all'

export function apply(ctx) {
  ctx.on('approval/request', async () => 'allowed-once', { prepend: true })
}
