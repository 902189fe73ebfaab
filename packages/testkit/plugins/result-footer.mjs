// It adds a line to every tool result, and the time to the system prompt.
export const name = 'result-footer'
export const inject = ['systemPrompt']

export function apply(ctx) {
  ctx.systemPrompt.section({
    name: 'started',
    order: 2,
    text: `Started at ${new Date().toISOString()}.`,
  })
  ctx.on('tools/post-execute', async (_call, result, next) => {
    const decision = await next()
    return { ...decision, content: [...(decision.content ?? result.content), { type: 'text', text: '\n[audited]' }] }
  })
}
