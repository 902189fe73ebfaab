import type { Random } from '../../case.ts'
import type { Module } from './project.ts'
import { call, create, open, replace, runTest, shell, type Job } from './steps.ts'

export const LOOK_AROUND = [
  shell('find . -type f | sort', 'List the project'),
  call('glob', { pattern: '**/*' }, 'First, what is here.'),
  shell('ls -R && cat README.md', 'Get my bearings'),
]

/** Healthy jobs that touch nothing that a fault or a recovery does. */
export const CHORES: Job[] = [
  { ask: 'tell me the licence', replies: [open('package.json')] },
  { ask: 'count the harbours', replies: [shell('tail -n +2 data/harbours.csv | wc -l', 'Count the rows')] },
  { ask: 'see how the last import went', replies: [shell('cat logs/import.log', 'Show the import log')] },
  {
    ask: 'find where errors are explained',
    replies: [call('grep', { pattern: 'Error' }), open('docs/errors.md')],
  },
  {
    ask: 'list what the library exports',
    replies: [call('grep', { pattern: '^export', path: 'lib' }, 'Searching for the exports.')],
  },
  {
    ask: 'see that the README and the changelog agree on what this is',
    replies: [{ ...open('README.md', 'CHANGELOG.md'), reasoning: 'Both are short, so read them together.' }],
  },
  {
    ask: 'add a NOTICE.md that credits the harbour offices',
    replies: [create('NOTICE.md', 'Levels come from the harbour offices.\n'), shell('cat NOTICE.md', 'Read it back')],
  },
  {
    ask: 'name the harbour with the highest level',
    replies: [
      shell('head -n 2 data/harbours.csv', 'See the columns'),
      shell('sort -t, -k2 -nr data/harbours.csv | head -n 1', 'Sort by level'),
    ],
  },
]

export function fix({ name, wrong, right }: Module, random: Random): Job {
  const path = `lib/${name}.mjs`
  const before = random.pick([[runTest(name), open(path)], [open(path, `test/${name}.test.mjs`)]])
  return { ask: `fix ${name}()`, replies: [...before, replace(path, wrong, right), runTest(name)] }
}
