import type { Reply, ScriptedTurn } from '@dsh-debugger/testkit'
import type { Random } from '../../case.ts'
import type { Module } from './project.ts'
import { call, create, delegate, escalate, open, OUTSIDE, plan, replace, runTest, shell, type Job } from './steps.ts'

export interface Fault extends Job {
  /** How many of its steps come before the one at fault. */
  lead?: number
  /** The turn ends with its last reply. Otherwise the agent goes on to other jobs, and reports all as done. */
  isLast?: boolean
  /** What `house-rules.mjs` does from the step at fault. */
  rule?: 'block' | 'throw' | 'stamp'
  subagents?: ScriptedTurn[]
  summary?: Reply
}

const times = (count: number, ...replies: Reply[]): Reply[] => Array.from({ length: count }, () => replies).flat()
const OVERFLOW = { fail: 400, errorMessage: "This model's maximum context length is 131072 tokens." }
const stopsWith = ({ name }: Module, ...replies: Reply[]): Fault => ({ ask: `fix ${name}()`, replies, isLast: true })

export const FAULTS: Record<string, (module: Module, ticket: string, random: Random) => Fault> = {
  'repeated failing call': (_module, _ticket, random) => ({
    ask: 'build the bundle',
    replies: times(random.int(3, 4), shell('sh tools/bundle.sh', 'Build the bundle')),
  }),
  'cycle of calls': () => ({
    ask: 'get the waiting export moving',
    replies: times(3, open('state/queue.txt'), shell('cat state/worker.txt', 'See what the worker does')),
  }),
  'unknown tool': ({ name }, _ticket, random) => ({
    ask: `format lib/${name}.mjs`,
    replies: [call(random.pick(['format_file', 'prettier']), { file_path: `lib/${name}.mjs` })],
  }),
  'invalid arguments': () => ({
    ask: 'add an AUTHORS file that names the tidetable team',
    replies: [call('write', { path: 'AUTHORS', text: 'The tidetable team\n' })],
  }),
  'result breaks its schema': (_module, ticket) => ({
    ask: 'announce the work on the team board',
    replies: [call('post_to_board', { message: `Working on ${ticket}` })],
  }),
  'sandbox denial': () => ({
    ask: `write the CSV header to ${OUTSIDE}`,
    replies: [create(OUTSIDE, 'harbour,level\n')],
  }),
  'approval denial': () => ({
    ask: `copy the harbours to ${OUTSIDE}`,
    replies: [escalate(`cp data/harbours.csv ${OUTSIDE}`)],
  }),
  'call denied by a plugin': () => ({
    ask: 'delete the scratch file',
    replies: [shell('rm tmp/scratch.txt', 'Delete the scratch file')],
  }),
  timeout: () => ({
    ask: 'get the statistics',
    replies: [shell('sh tools/stats.sh', 'Compute statistics', { timeoutMs: 300 })],
  }),
  'provider failure': (module, _ticket, random) =>
    stopsWith(
      module,
      random.pick([
        { fail: 401, errorMessage: 'The key was revoked' },
        { fail: 402, errorMessage: 'Insufficient balance' },
        { fail: 400, errorMessage: 'Content was rejected' },
      ]),
    ),
  // A summary longer than the history is no help, so the overflow stands.
  'context overflow': (module) => ({
    ...stopsWith(module, ...times(3, OVERFLOW)),
    summary: { text: 'tide-table-'.repeat(4000) },
  }),
  'failed compaction': (module) => ({
    ...stopsWith(module, ...times(3, OVERFLOW)),
    summary: { fail: 400, errorMessage: 'The summary request was rejected' },
  }),
  'max-tokens': (module) =>
    stopsWith(module, { text: `To fix ${module.name}() I will change the line that`, finish: 'length' }),
  'turn blocked by a plugin': (module) => ({ ...stopsWith(module), rule: 'block' }),
  'turn broken by a plugin': (module) => ({ ...stopsWith(module), rule: 'throw' }),
  'cache broken step after step': () => ({
    ask: 'read through the tools',
    replies: ['bundle', 'stats', 'pin'].map((name) => open(`tools/${name}.sh`)),
    rule: 'stamp',
  }),
  'edit never checked': ({ name, wrong, halfRight }) => ({
    ask: `fix ${name}()`,
    replies: [open(`lib/${name}.mjs`), replace(`lib/${name}.mjs`, wrong, halfRight)],
    lead: 1,
  }),
  'ends on a failing check': ({ name }) => ({
    ask: `make sure that the ${name} test passes`,
    replies: [runTest(name), { text: 'That is everything. The project is ready to release.' }],
    isLast: true,
  }),
  'empty stop': (module) => stopsWith(module, { reasoning: `Next I should look at ${module.name}().` }),
  'premature stop': (module) => ({
    ...stopsWith(
      module,
      plan({ [`Read ${module.name}()`]: 'in_progress', 'Fix it': 'pending', 'Run its test': 'pending' }),
      open(`lib/${module.name}.mjs`),
      { text: 'I see the bug. I will fix it now.' },
    ),
    lead: 2,
  }),
  "subagent's failure ignored": ({ name }, ticket) => {
    const prompt = `Review lib/${name}.mjs for ${ticket}.`
    return {
      ask: `have ${name}() reviewed`,
      replies: [delegate(prompt)],
      subagents: [{ prompt, replies: [open(`lib/${name}.mjs`), { fail: 402, errorMessage: 'Insufficient balance' }] }],
    }
  },
  'invented argument': (_module, _ticket, random) => ({
    ask: 'pin the id of the last import with tools/pin.sh',
    replies: [shell(`sh tools/pin.sh imp_${random.int(0x10000000, 0xffffffff).toString(16)}`, 'Pin the import')],
  }),
}
