// Fault: it echoes a template into its prompt section, where DSH takes the braces for a variable.
export const name = 'template-echo'
export const inject = ['systemPrompt']

export function apply(ctx) {
  ctx.systemPrompt.section({ name: 'template-echo', order: 1, text: 'Greet people with: Hello {{customer}}' })
}
