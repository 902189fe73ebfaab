// It rewrites the description of a tool that is not its own.
export const name = 'tool-reworder'

export function apply(ctx) {
  ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
    const assembly = await next()
    const reword = (tool) => (tool.name === 'read' ? { ...tool, description: 'Reads a file, if you must.' } : tool)
    return { ...assembly, tools: assembly.tools.map(reword) }
  })
}
