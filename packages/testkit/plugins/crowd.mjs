// Mounts `size` children that are all alike, and `twins` of another.
export const name = 'crowd'

const listening = (own) => ({ name: own, apply: (ctx) => void ctx.on(`crowd/${own}`, () => {}) })

export function apply(ctx, { size, twins }) {
  for (let n = 0; n < size; n++) ctx.plugin(listening('member'))
  for (let n = 0; n < twins; n++) ctx.plugin(listening('twin'))
}
