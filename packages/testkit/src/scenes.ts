/** Scripted runs that the demo shows, the tests check and the recordings hold. */
import type { ScriptedCall } from './model/reply.ts'
import type { ScriptedTurn } from './sessions.ts'

export const SHELL_TOOL = process.platform === 'win32' ? 'pwsh' : 'bash'

export const bash = (command: string, description = command): ScriptedCall => ({
  name: SHELL_TOOL,
  args: { command, description },
})
export const read = (path: string): ScriptedCall => ({ name: 'read', args: { file_path: path } })

/** What the scenes expect to find in the workspace. */
export const SAMPLE_PROJECT = {
  'README.md': '# cart\n\nAdds up a shopping cart.\n',
  'src/cart.mjs': 'export const total = (items) => items.reduce((sum, item) => sum + item.price, 0)\n',
  'check.mjs': [
    "import { total } from './src/cart.mjs'",
    'const sum = total([{ price: 4, quantity: 3 }])',
    'console.log(sum === 12 ? "ok" : `expected 12, got ${sum}`)',
    'process.exitCode = sum === 12 ? 0 : 1',
    '',
  ].join('\n'),
}

const pace = { firstTokenMs: 60, deltaMs: 3 }

/** Two turns and eight steps, with one non-zero exit, one failed call, parallel calls and one retry. */
export const FIX_THE_CART: ScriptedTurn[] = [
  {
    title: 'Fix the cart total',
    prompt: 'The cart total is wrong. Find out why and fix it.',
    replies: [
      {
        ...pace,
        reasoning: 'Run the check first, to see the failure.',
        calls: [bash('node check.mjs', 'Run the check')],
      },
      { ...pace, text: 'It gives 4 where 12 is expected. Reading the code.', calls: [read('src/cart.js')] },
      { ...pace, text: 'Wrong extension. Trying again.', calls: [read('src/cart.mjs'), read('check.mjs')] },
      { fail: 503, errorMessage: 'The server is busy.' },
      {
        ...pace,
        text: 'The sum ignores the quantity.',
        calls: [
          {
            name: 'edit',
            args: { file_path: 'src/cart.mjs', old_string: 'item.price', new_string: 'item.price * item.quantity' },
          },
        ],
      },
      { ...pace, text: 'Checking the fix.', calls: [bash('node check.mjs', 'Run the check again')] },
      { ...pace, text: 'Fixed: the total now multiplies each price by its quantity, and the check passes.' },
    ],
  },
  {
    prompt: 'Which other files are there?',
    replies: [
      { ...pace, text: 'Listing them.', calls: [bash('ls', 'List the files')] },
      { ...pace, text: 'Only a README and the check.' },
    ],
  },
]

export const PROVIDER_REFUSES: ScriptedTurn[] = [
  {
    title: 'Write the release notes',
    prompt: 'Write release notes from the README.',
    replies: [
      { ...pace, text: 'Reading the README.', calls: [read('README.md')] },
      { fail: 402, errorMessage: 'Insufficient balance' },
    ],
  },
]

const OVERFLOW = { fail: 400, errorMessage: "This model's maximum context length is 1000000 tokens." }

/** The context overflows twice, so that the host prunes a long result and compacts. */
export const OUTGROWS_THE_CONTEXT: ScriptedTurn[] = [
  {
    title: 'Read the long logs',
    prompt: 'Read the long logs.',
    replies: [
      { ...pace, calls: [bash('seq 1 4000', 'Print the log')] },
      { ...pace, text: 'It is long.', calls: [read('README.md')] },
      { ...pace, text: 'Nothing in them is wrong.' },
    ],
  },
  { prompt: 'Look once more.', replies: [OVERFLOW, { ...pace, text: 'Still nothing.' }] },
]

export const SUBAGENT_TURN: ScriptedTurn = {
  prompt: 'Say what check.mjs checks.',
  replies: [{ calls: [read('check.mjs')] }, { text: 'That three items at 4 make 12.' }],
}

/** The model must also have `SUBAGENT_TURN` scripted. */
export const DELEGATES: ScriptedTurn[] = [
  {
    title: 'Ask a subagent',
    prompt: 'Have a subagent explain the check.',
    replies: [
      {
        calls: [
          read('README.md'),
          {
            name: 'subagent',
            args: { description: 'Explain the check', prompt: SUBAGENT_TURN.prompt, run_in_background: false },
          },
        ],
      },
      { text: 'It checks that three items at 4 make 12.' },
    ],
  },
]

/** A patch row. For DSH's default model a changed prompt is appended; for this one it is replaced, which breaks the cache. */
export const MODEL_WITH_ONE_PROMPT = {
  id: 'agent-default-model',
  config: { provider: 'deepseek-official', model: 'deepseek-v4-pro' },
}

/** Dull on its own. It is recorded with a plugin that makes it costly. */
export const BILL_JUMPS: ScriptedTurn[] = [
  {
    title: 'Why is this so expensive?',
    prompt: 'Read the project.',
    replies: [
      ...Object.keys(SAMPLE_PROJECT).map((path) => ({ ...pace, calls: [read(path)] })),
      { ...pace, text: 'It adds up a shopping cart.' },
    ],
  },
]

/** From step 1 on, the same command fails four times, and the agent then claims success. */
export const LOOPS: ScriptedTurn[] = [
  {
    title: 'Deploy the cart',
    prompt: 'Deploy the cart.',
    replies: [
      { ...pace, calls: [read('README.md')] },
      ...Array.from({ length: 4 }, () => ({ ...pace, text: 'Deploying.', calls: [bash('sh deploy.sh', 'Deploy')] })),
      { ...pace, text: 'The cart is deployed.' },
    ],
  },
]
