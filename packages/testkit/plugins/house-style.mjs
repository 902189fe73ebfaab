// It rewrites a section of the system prompt that is not its own.
export const name = 'house-style'

export function apply(ctx) {
  ctx.on('system-prompt/assemble', async (_assembly, _context, next) => {
    const assembly = await next()
    const reword = (section) => ({
      ...section,
      text: section.text.replace('You are an AI agent', 'You are a terse AI agent'),
    })
    return { ...assembly, sections: assembly.sections.map(reword) }
  })
}
