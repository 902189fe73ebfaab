import type { Reply, ScriptedTurn } from '@dsh-debugger/testkit'
import { call, fix, open, run } from './work.ts'

/** `name` is a module that the rest of the run leaves alone, and `tag` is the case's own. */
export interface Episode {
  replies(name: string, tag: string): Reply[]
  /** Which of its steps is at fault. @defaultValue 0 */
  at?: number
  /** What follows it: more work, only looks, the final reply, or nothing. @defaultValue 'work' */
  followedBy?: 'work' | 'looks' | 'reply' | 'nothing'
  /** For `faults.mjs`, which reads it in the prompt. */
  order?: string
  summary?: Reply
  subagent?(name: string, tag: string): ScriptedTurn
}

const OVERFLOW = { fail: 400, errorMessage: "This model's maximum context length is 1000000 tokens." }
const times = (count: number, ...replies: Reply[]): Reply[] => Array.from({ length: count }, () => replies).flat()
const todos = (...states: string[]): Reply =>
  call('todo_write', { todos: states.map((status, n) => ({ content: `Part ${n}`, status })) })
const slow = (timeoutMs: number, argument = ''): Reply =>
  call('bash', { command: `node slow.mjs ${argument}`, description: 'Build', timeoutMs })
const outside = (name: string): Reply => call('write', { file_path: `/proc/${name}-report.txt`, content: 'x' })
const escalate = (name: string): Reply =>
  call('bash', {
    command: `touch ${name}.lock`,
    description: 'Lock',
    sandbox_permissions: 'danger-full-access',
    justification: 'It needs a lock.',
  })
const task = (name: string, tag: string): string => `Summarise src/${name}.mjs for ${tag}.`
const delegate = (name: string, tag: string): Reply =>
  call('subagent', { description: 'Summarise', prompt: task(name, tag), run_in_background: false })
const failingChild = (name: string, tag: string): ScriptedTurn => ({
  prompt: task(name, tag),
  replies: [{ fail: 402 }],
})

export const FAULTS: Record<string, Episode> = {
  'repeated failure': { replies: () => times(4, run('node broken.mjs')) },
  cycle: { replies: (name) => times(3, open(`src/${name}.mjs`), run(`cat test/${name}.mjs`)) },
  'unknown tool': { replies: () => [call('deploy_site', { target: 'staging' })] },
  'invalid arguments': { replies: (name) => [call('edit', { file_path: `src/${name}.mjs` })] },
  'invalid output': { replies: () => [call('open_ticket', { title: 'Leak' })] },
  'sandbox denial': { replies: (name) => [outside(name)] },
  'approval denial': { replies: (name) => [escalate(name)] },
  timeout: { replies: () => [slow(300)] },
  'provider failure': { replies: () => [{ fail: 402, errorMessage: 'Insufficient balance' }], followedBy: 'nothing' },
  'context overflow': { replies: () => times(4, OVERFLOW), summary: { fail: 402 }, followedBy: 'nothing' },
  'max-tokens': { replies: () => [{ text: 'The plan is as fol', finish: 'length' }], followedBy: 'nothing' },
  'blocked turn': { replies: () => [], order: 'block', followedBy: 'nothing' },
  'throwing plugin': { replies: () => [], order: 'throw', followedBy: 'nothing' },
  'broken cache': { replies: (name) => [open(`src/${name}.mjs`), open(`test/${name}.mjs`)], order: 'churn' },
  'unchecked edit': { replies: (name) => [open(`src/${name}.mjs`), fix(name)], at: 1, followedBy: 'looks' },
  'failing check': { replies: (name) => [run(`node test/${name}.mjs`)], followedBy: 'reply' },
  'empty stop': { replies: () => [{ reasoning: 'Hm.', text: '' }], followedBy: 'nothing' },
  'premature stop': { replies: () => [todos('completed', 'pending')], at: 1, followedBy: 'reply' },
  'ignored subagent': { replies: (name, tag) => [delegate(name, tag)], subagent: failingChild },
  'invented argument': { replies: () => [open('config/tenants/overrides.yaml')] },
}

export const RECOVERIES: Record<string, Episode> = {
  'wrong extension': { replies: (name) => [open(`src/${name}.js`), open(`src/${name}.mjs`)] },
  'optional file': { replies: () => [open('CONTRIBUTING.md')] },
  'no match': { replies: () => [run('grep -rn TODO src')] },
  'unknown tool, then grep': {
    replies: (name) => [call('search_code', { query: name }), call('grep', { pattern: name })],
  },
  'arguments put right': { replies: (name) => [call('read', { path: `src/${name}.mjs` }), open(`src/${name}.mjs`)] },
  'edit before read': {
    replies: (name) => [fix(name), open(`src/${name}.mjs`), fix(name), run(`node test/${name}.mjs`)],
  },
  'denied, then inside': {
    replies: (name) => [outside(name), call('write', { file_path: `${name}-report.txt`, content: 'x' })],
  },
  'refused, then plain': { replies: (name) => [escalate(name), run(`touch ${name}.lock`)] },
  'timeout, then longer': { replies: () => [slow(300), slow(20_000, '50')] },
  'failing thrice, then fixed': {
    replies: (name) => [
      ...times(3, run(`node test/${name}.mjs`)),
      open(`src/${name}.mjs`),
      fix(name),
      run(`node test/${name}.mjs`),
    ],
  },
  'provider retry': { replies: (name) => [{ fail: 503 }, open(`src/${name}.mjs`)] },
  'list finished': {
    replies: (name) => [todos('in_progress', 'pending'), open(`src/${name}.mjs`), todos('completed', 'completed')],
  },
  'subagent failed, done by hand': {
    replies: (name, tag) => [delegate(name, tag), open(`src/${name}.mjs`)],
    subagent: failingChild,
  },
  'missing program': {
    replies: (name) => [run(`no-such-runner test/${name}.mjs`), run(`node --check test/${name}.mjs`)],
  },
}
