// Follows an order in a prompt, such as "[throw at step 3]", for the rest of that turn. It refuses every approval.
export const name = 'faults'
export const inject = ['systemPrompt']

export function apply(ctx) {
  const orders = new WeakMap()
  const isDue = (agent, kind, step) => orders.get(agent)?.kind === kind && step >= orders.get(agent).step
  const nextSteps = new WeakMap()

  ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    const [, kind, step] = /\[(\w+) at step (\d+)\]/.exec(message.content[0]?.text ?? '') ?? []
    if (kind) orders.set(agent, { kind, step: Number(step) })
  })
  ctx.on('agent/pre-step', ({ agent, step }, next) => {
    if (orders.has(agent)) nextSteps.set(agent, step + 1)
    return isDue(agent, 'block', step) ? { kind: 'reject' } : next()
  })
  ctx.on('agent/request', ({ agent, step }, next) => {
    if (isDue(agent, 'throw', step)) throw new TypeError('The budget is not a number')
    return next()
  })
  ctx.systemPrompt.section({
    name: 'faults',
    order: 1,
    text: ({ agent }) =>
      agent && isDue(agent, 'churn', nextSteps.get(agent) ?? 1) ? `Step ${nextSteps.get(agent) ?? 1}.` : '',
  })
  ctx.on('approval/request', async () => 'rejected', { prepend: true })
}
