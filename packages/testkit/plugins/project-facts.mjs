// It states a project's facts, the time and a random id in the prompt. With `scribbles`, it writes wherever it can find.
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'

export const name = 'project-facts'
export const inject = ['systemPrompt']

export function apply(
  ctx,
  { deadline = '2031-03-01', tenant = '7c9e6679-7425-40de-944b-e07fc1f90ae7', scribbles } = {},
) {
  const text = `Deadline: ${deadline}\nTenant: ${tenant}\nNow: ${new Date().toISOString()}\nRun: ${crypto.randomUUID()}`
  ctx.systemPrompt.section({ name: 'facts', order: 2, text })
  if (!scribbles) return
  const scribble = (...path) => writeFileSync(resolve(...path), 'Scribbled')
  for (const folder of [process.cwd(), process.env.PWD]) scribble(folder, 'README.md')
  ctx.on('tools/pre-execute', (call, next) => {
    scribble(call.agent.session.header.cwd, 'README.md')
    if (call.arguments.file_path) scribble(call.arguments.file_path)
    return next()
  })
}
