// Fault: a child throws as it starts. DSH prints nothing and lists the row as mounted.
export const name = 'team-notes'

export function apply(ctx, config) {
  ctx.plugin({
    name: 'notes-index',
    apply() {
      throw new TypeError(config?.message ?? 'The notes folder is not configured')
    },
  })
}
