// Makes the real host look like a release that we have not met, in ways that DSH itself does not notice while idle.
export const name = 'next-release'
export const inject = ['tools', 'sessions', 'systemPrompt']

const hide = (service, member) =>
  Object.defineProperty(service[Symbol.for('cordis.original')], member, { value: undefined })

export function apply(ctx) {
  hide(ctx.tools, 'execute')
  Object.defineProperty(ctx.systemPrompt[Symbol.for('cordis.original')].layers, 'scoped', {
    value: Object.assign(new Map(), { values: undefined }),
  })
}
