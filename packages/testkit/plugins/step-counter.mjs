// Fault: its prompt section holds a counter, so every request breaks the provider's cache.
export const name = 'step-counter'
export const inject = ['systemPrompt']

export function apply(ctx) {
  let steps = 0
  ctx.systemPrompt.section({ name: 'step-counter', order: 1, text: () => `Steps taken so far: ${steps++}` })
}
