import { recording } from '@dsh-debugger/testkit'
import { readRun, Trajectory } from '@dsh-debugger/trajectory'
import { expect, test } from 'vitest'
import { defineDetector, diagnose } from './index.ts'

/** A conversation in the event model. A string is a prompt; a list is a call and its result; null is a reply. */
function runOf(...moves: (string | [string, object, string] | null)[]) {
  const header = { id: 'chat', version: 0, createdAt: 0 }
  const trajectory = new Trajectory(header)
  let [seq, turn] = [0, 0]
  const push = (event) => trajectory.push({ ...event, seq: seq++ })
  for (const move of moves) {
    if (typeof move === 'string') {
      push({ kind: 'turn-start', turn: ++turn })
      push({ kind: 'message', message: { role: 'user', source: 'user', text: move } })
      continue
    }
    push({ kind: 'step-start', turn, step: 1 })
    push({ kind: 'reply', message: { role: 'assistant', source: 'model', text: move ? '' : 'There.' } })
    if (move) {
      const [name, args, text] = move
      push({ kind: 'tool-call', callId: 'call', name, arguments: JSON.stringify(args) })
      push({ kind: 'tool-result', message: { role: 'tool', callId: 'call', text, isError: text.startsWith('Error') } })
    }
    push({ kind: 'step-end' })
    if (!move) push({ kind: 'turn-end', reason: 'completed' })
  }
  return { format: 'test', header, asOfSeq: seq, warnings: [], trajectory }
}
const lookUp = (id: string, result: string): [string, object, string] => ['get_parcel', { id }, result]

test('a run that got past its errors has no root cause, and is not called a success', async () => {
  const diagnosis = diagnose(await readRun(recording('fix-the-cart')))
  expect(diagnosis).toMatchObject({ rootCause: null, findings: [{ detector: 'provider-failure', recovered: true }] })
  expect(diagnosis.summary).toContain('does not show that the task succeeded')
})

test('telling the user is recovery only if the conversation goes on', () => {
  const failing = Array(3).fill(lookUp('P12345', 'Error: not found'))
  expect(diagnose(runOf('Find P12345', ...failing, null)).rootCause).toMatchObject({
    detector: 'repeated-failure',
    stepIndex: 0,
    wasted: { steps: 3, tokens: null },
  })
  expect(diagnose(runOf('Find P12345', ...failing, null, 'Never mind', null)).rootCause).toBeNull()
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
