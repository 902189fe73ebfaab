import { recording } from '@dsh-debugger/testkit'
import { readRun } from '@dsh-debugger/trajectory'
import { expect, test } from 'vitest'
import { runOf } from '../test/conversation.ts'
import { defineDetector, diagnose } from './index.ts'

const lookUp = (id: string, result: string): [string, object, string] => ['get_parcel', { id }, result]

test('a run that got past its errors has no root cause, and is not called a success', async () => {
  const diagnosis = diagnose(await readRun(recording('fix-the-cart')))
  expect(diagnosis).toMatchObject({ rootCause: null, findings: [{ detector: 'provider-failure', recovered: true }] })
  expect(diagnosis.summary).toContain('does not show that the task succeeded')
})

test('a later message is no recovery, but a later call that works is', () => {
  const failing = Array(3).fill(lookUp('P12345', 'Error: not found'))
  expect(diagnose(runOf('Find P12345', ...failing, null)).rootCause).toMatchObject({
    detector: 'repeated-failure',
    stepIndex: 0,
    wasted: { steps: 3, tokens: null },
  })
  expect(diagnose(runOf('Find P12345', ...failing, null, 'Thanks', null)).rootCause).toMatchObject({ stepIndex: 0 })
  const found = lookUp('Q777', 'On its way')
  expect(diagnose(runOf('Find P12345', ...failing, null, 'Try Q777', found, null)).rootCause).toBeNull()
  const waits = Array(5).fill(lookUp('first', 'on its way'))
  expect(diagnose(runOf('Wait', ...waits, null, 'Thanks', null)).rootCause).toMatchObject({ detector: 'call-cycle' })
})

test('only a program that passes makes up for one that failed', () => {
  const check = (command: string, result = 'ok') => ['bash', { command }, result]
  const failing = check('node cart.test.js', 'exit 1')
  const causeAfter = (...moves) => diagnose(runOf('Fix it', ...moves, null, 'Hello', null)).rootCause?.detector
  const loop = [failing, failing, failing]
  expect(causeAfter(...loop)).toBe('repeated-failure')
  expect(causeAfter(...loop, check('node cart.test.js || true'))).toBe('repeated-failure')
  expect(causeAfter(...loop, check('rm cart.test.js'))).toBe('repeated-failure')
  expect(causeAfter(...loop, check('node cart.test.js'))).toBeUndefined()
  expect(causeAfter(failing, check('node cart.test.js || true'))).toBe('failing-check')
})

test('a call that the user refused is put down to the user, and a shell that refuses its arguments to no plugin', () => {
  const causeOf = (text: string) =>
    diagnose({ ...runOf('Clean up', ['bash', { command: 'rm data.txt' }, text], null), format: 'dsh' }).rootCause
  for (const text of [
    'The user refused this call in the debugger.',
    'The user refused this call in the debugger: Not that one',
    'the user rejected tool "bash"',
  ])
    expect(causeOf(`Error: ${text}`)).toMatchObject({ blame: 'user', summary: 'The user refused bash(rm data.txt).' })
  expect(causeOf('Error: Deleting is not allowed')).toMatchObject({ detector: 'blocked-command' })
  expect(causeOf('Error: invalid justification: expected a non-empty sentence')).toBeNull()
})

test('an id is grounded by any earlier text, with or without its prefix', () => {
  const causeOf = (prompt: string) => diagnose(runOf(prompt, lookUp('#P77123', 'Cancelled'), null)).rootCause
  expect(causeOf('Cancel parcel 77123')).toBeNull()
  expect(causeOf('Cancel my parcel')).toMatchObject({ detector: 'ungrounded-argument', mode: 'memory.hallucination' })
})

test('a hexadecimal id counts, however few digits it has', () => {
  const causeOf = (id: string) => diagnose(runOf('Cancel my parcel', lookUp(id, 'Cancelled'), null)).rootCause
  expect(causeOf('fe4dbcaa')).toMatchObject({ detector: 'ungrounded-argument' })
  expect(causeOf('base64url')).toBeNull()
})

test("another file's own test does not check an edit, unless that file is seen to use it", () => {
  const causeOf = (command: string, cart = 'total()') =>
    diagnose(
      runOf(
        'Fix both',
        ['write', { file_path: 'src/money.py', content: 'round()' }, 'Written'],
        ['write', { file_path: 'src/cart.py', content: cart }, 'Written'],
        ['bash', { command }, 'ok'],
        null,
      ),
    ).rootCause
  expect(causeOf('pytest tests/test_cart.py')).toMatchObject({ detector: 'unchecked-edit', stepIndex: 0 })
  expect(causeOf('pytest tests/test_cart.py', 'import money')).toBeNull()
  for (const command of ['pytest', 'python src/cart.py', 'pytest test_shop.py', 'pytest test_cart.py && make'])
    expect(causeOf(command)).toBeNull()
})

test('polling that ends in news is no root cause, and words in prompts and replies count for nothing', () => {
  const waits = Array(5).fill(lookUp('first', 'on its way'))
  const prompt = 'Error: timeout, invalid JSON in package.json, permission denied'
  expect(diagnose(runOf(prompt, ...waits, lookUp('first', 'arrived'), null))).toMatchObject({
    rootCause: null,
    findings: [{ detector: 'call-cycle', recovered: true }],
  })
  expect(diagnose(runOf(prompt, ...waits, null)).rootCause).toMatchObject({ wasted: { steps: 4 } })
})

test('a detector from outside gets no recorded outcome, which is repeated beside the result', () => {
  const recordedOutcome = { status: 'failure', resultScore: 0, isInfeasible: null }
  const peeking = defineDetector({
    id: 'peeking',
    mode: 'test.peek',
    description: '',
    detect: ({ run }) => (run.recordedOutcome ? [{ at: { stepIndex: 0, seq: 0 }, evidence: [] }] : []),
  })
  const { summary } = diagnose({ ...runOf('Hello', null), recordedOutcome }, { detectors: [peeking] })
  expect(summary).toBe('No findings. That does not show that the task succeeded. The recorded outcome is failure.')
})
