// A team's plugin, with the faults that need one. `rules` gives, by ticket, what it does and from which step index.
export const name = 'house-rules'
export const inject = ['tools']

export function apply(ctx, { rules }) {
  const eventsOf = (agent) => agent?.session.snapshotEvents?.() ?? agent?.session.events ?? []
  const stepsDone = (agent) => eventsOf(agent).filter(({ type }) => type === 'step/end').length
  function isDue(agent, rule) {
    const prompt = eventsOf(agent).find(({ type, data }) => type === 'user/message' && data.source.kind === 'user')
    const planted = rules[/TIDE-\d+/.exec(prompt?.data.content[0].text ?? '')?.[0]]
    return planted?.rule === rule && stepsDone(agent) >= planted.from
  }

  ctx.on('agent/pre-step', ({ agent }, next) => {
    if (isDue(agent, 'throw')) throw new TypeError("Cannot read properties of undefined (reading 'budget')")
    return isDue(agent, 'block') ? { kind: 'reject' } : next()
  })
  ctx.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
    const assembly = await next()
    if (!isDue(agent, 'stamp')) return assembly
    const stamp = { name: 'house-rules', text: `Steps used so far: ${stepsDone(agent)}` }
    return { ...assembly, sections: [stamp, ...assembly.sections] }
  })
  ctx.on('tools/pre-execute', (call, next) =>
    call.arguments.command?.startsWith('rm ') ? { kind: 'deny', reason: 'House rule: move files aside' } : next(),
  )
  ctx.on('approval/request', async () => 'rejected', { prepend: true })
  ctx.tools.register({
    name: 'post_to_board',
    description: 'Posts a message to the team board.',
    parameters: { type: 'object', properties: { message: { type: 'string' } }, required: ['message'] },
    output: {
      schema: { type: 'object', properties: { id: { type: 'number' } }, required: ['id'] },
      render: (_args, { id }) => [{ type: 'text', text: `Posted as ${id}` }],
    },
    execute: async () => ({ id: null }),
  })
}
