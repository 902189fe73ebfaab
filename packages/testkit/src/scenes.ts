/** Scripted runs that the demo shows, the tests check and the recordings hold. */
import type { ScriptedCall } from './model/reply.ts'
import type { ScriptedTurn } from './sessions.ts'

export const bash = (command: string, description = command): ScriptedCall => ({
  name: 'bash',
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
