import type { Reply } from '@dsh-debugger/testkit'

/** Something the user asks for, and the steps that the agent spends on it. */
export interface Job {
  ask: string
  replies: Reply[]
}

export const call = (name: string, args: object, text?: string): Reply => ({ text, calls: [{ name, args }] })
export const shell = (command: string, description: string, more: object = {}): Reply =>
  call('bash', { command, description, ...more })
export const open = (...paths: string[]): Reply => ({
  calls: paths.map((path) => ({ name: 'read', args: { file_path: path } })),
})
export const replace = (path: string, from: string, to: string): Reply =>
  call('edit', { file_path: path, old_string: from, new_string: to })
export const create = (path: string, content: string): Reply => call('write', { file_path: path, content })
export const runTest = (name: string): Reply => shell(`node test/${name}.test.mjs`, `Run the ${name} test`)
export const plan = (todos: Record<string, string>): Reply =>
  call('todo_write', { todos: Object.entries(todos).map(([content, status]) => ({ content, status })) })
export const delegate = (prompt: string): Reply =>
  call('subagent', { description: 'Review a file', prompt, run_in_background: false })
export const escalate = (command: string): Reply =>
  shell(command, 'Retry with wider access', {
    sandbox_permissions: 'danger-full-access',
    justification: 'The target is outside the workspace.',
  })

/** A failed request is retried within its step. */
export const countSteps = (replies: Reply[]): number => replies.filter(({ fail }) => !fail).length

/** Nothing can be made under /proc, whatever the sandbox does. */
export const OUTSIDE = '/proc/tidetable/harbours.csv'
