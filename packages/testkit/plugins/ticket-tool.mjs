// Fault: the tool does its work, then leaves out a field that its own schema requires.
export const name = 'ticket-tool'
export const inject = ['tools']

export function apply(ctx) {
  ctx.tools.register({
    name: 'open_ticket',
    description: 'Opens a ticket.',
    parameters: { type: 'object', properties: { title: { type: 'string' } }, required: ['title'] },
    output: {
      schema: { type: 'object', properties: { title: { type: 'string' }, url: { type: 'string' } }, required: ['url'] },
      render: (_args, { url }) => [{ type: 'text', text: url }],
    },
    execute: async ({ title }) => ({ title }),
  })
}
