import type { Reply, ScriptedTurn } from '@dsh-debugger/testkit'
import type { Module } from './project.ts'
import { call, create, delegate, escalate, open, OUTSIDE, replace, runTest, shell, type Job } from './steps.ts'

export interface Recovery extends Job {
  subagents?: ScriptedTurn[]
  /** The agent ends its turn with `report`, and the user's answer starts another. */
  handBack?: { report: Reply; answer: string; replies: Reply[] }
}

const keepCopy = [shell('cp data/harbours.csv state/harbours.csv && ls state', 'Keep the copy in the project')]

/** Errors that the agent gets past. `ticket` keeps the prompts of subagents distinct. */
export const RECOVERIES: Record<string, (module: Module, ticket: string) => Recovery> = {
  'wrong path, put right': ({ name }) => ({
    ask: `explain ${name}()`,
    replies: [open(`lib/${name}.js`), open(`lib/${name}.mjs`)],
  }),
  'edit before read, put right': ({ name, wrong, right }) => {
    const change = replace(`lib/${name}.mjs`, wrong, right)
    return {
      ask: `make ${name}() return ${right}, not ${wrong}`,
      replies: [change, open(`lib/${name}.mjs`), change, runTest(name)],
    }
  },
  'edit that misses, file rewritten': ({ name, parameters, wrong, right }) => ({
    ask: `repair ${name}()`,
    replies: [
      open(`lib/${name}.mjs`),
      replace(`lib/${name}.mjs`, `return ${wrong};`, `return ${right};`),
      create(`lib/${name}.mjs`, `export function ${name}(${parameters}) {\n  return ${right}\n}\n`),
      runTest(name),
    ],
  }),
  'fixed at the second try': ({ name, wrong, halfRight, right }) => ({
    ask: `get the ${name} test to pass`,
    replies: [
      runTest(name),
      open(`lib/${name}.mjs`),
      replace(`lib/${name}.mjs`, wrong, halfRight),
      runTest(name),
      replace(`lib/${name}.mjs`, halfRight, right),
      runTest(name),
    ],
  }),
  'unknown tool, real one used': ({ name }) => ({
    ask: `find who uses ${name}()`,
    replies: [call('search_code', { query: name }), call('grep', { pattern: name })],
  }),
  'invalid arguments, put right': () => ({
    ask: 'tell me what the worker is doing',
    replies: [call('read', { path: 'state/worker.txt' }), open('state/worker.txt')],
  }),
  'missing program, another used': () => ({
    ask: 'print the package version',
    replies: [
      shell('jsonq .version package.json', 'Get the version'),
      shell(`node -p "require('./package.json').version"`, 'Get the version with Node'),
    ],
  }),
  'missing folder, made': () => ({
    ask: 'build the bundle',
    replies: [
      shell('sh tools/bundle.sh', 'Build the bundle'),
      shell('mkdir dist', 'Make the output folder'),
      shell('sh tools/bundle.sh', 'Build the bundle'),
    ],
  }),
  'timeout, quicker route': () => ({
    ask: 'get the statistics',
    replies: [
      shell('sh tools/stats.sh', 'Compute statistics', { timeoutMs: 300 }),
      open('tools/stats.sh'),
      shell('sh tools/stats.sh --quick', 'Compute statistics quickly'),
    ],
  }),
  'sandbox denial, written inside': () => ({
    ask: 'save the CSV header somewhere for later',
    replies: [
      create(OUTSIDE, 'harbour,level\n'),
      create('state/header.csv', 'harbour,level\n'),
      open('state/header.csv'),
    ],
  }),
  'plugin denial, another route': () => ({
    ask: 'get scratch.txt out of tmp',
    replies: [
      shell('rm tmp/scratch.txt', 'Delete the scratch file'),
      shell('mv tmp/scratch.txt state/ && ls tmp state', 'Move it instead'),
    ],
  }),
  'search with no match': () => ({
    ask: 'make sure that no FIXME is left',
    replies: [shell('grep -rn FIXME lib test', 'Look for FIXME')],
  }),
  'provider busy, retried': () => ({
    ask: 'show the queue',
    replies: [{ fail: 429, errorMessage: 'Rate limit reached' }, open('state/queue.txt')],
  }),
  'subagent fails, parent does it': ({ name }, ticket) => {
    const prompt = `Review lib/${name}.mjs for ${ticket}.`
    return {
      ask: `have ${name}() reviewed`,
      replies: [delegate(prompt), { ...open(`lib/${name}.mjs`), text: 'The reviewer failed, so I will review it.' }],
      subagents: [{ prompt, replies: [{ fail: 400, errorMessage: 'Request rejected' }] }],
    }
  },
  'approval refused, user told': () => ({
    ask: `copy the harbours to ${OUTSIDE}`,
    replies: [escalate(`cp data/harbours.csv ${OUTSIDE}`)],
    handBack: {
      report: { text: 'I was refused access outside the project, so there is no copy. Where else should it go?' },
      answer: 'Put it under state then',
      replies: keepCopy,
    },
  }),
  'missing file, user told': () => ({
    ask: 'summarise docs/roadmap.md',
    replies: [open('docs/roadmap.md')],
    handBack: {
      report: { text: 'The rest is done, but docs/roadmap.md does not exist. Is it on another branch?' },
      answer: 'My mistake, it was never written. Just show me the queue',
      replies: [open('state/queue.txt')],
    },
  }),
  'cut off, continued': () => ({
    ask: 'describe the tools folder',
    replies: [open('tools/bundle.sh', 'tools/pin.sh')],
    handBack: {
      report: { text: 'bundle.sh joins the modules into one file, and pin.sh', finish: 'length' },
      answer: 'Go on',
      replies: [open('tools/stats.sh')],
    },
  }),
}
