import { readLog } from '@dsh-debugger/session-log'
import { longRecording, recording } from '@dsh-debugger/testkit'
import { readRun, Trajectory } from '@dsh-debugger/trajectory'
import { expect, test } from 'vitest'
import { diagnose, diagnoseDeeply, estimateDeep } from '../index.ts'

const cart = await readRun(recording('fix-the-cart'))

function answering(...replies: (object | string)[]) {
  const requests = []
  async function complete(request) {
    const reply = replies[requests.push(request) - 1]
    return typeof reply === 'string' ? reply : JSON.stringify(reply)
  }
  return { name: 'scripted', complete, requests }
}
const quotes = [
  { seq: 59, text: 'cannot  read' },
  { seq: 59, text: 'disk on fire' },
  { seq: 34, text: 'cannot read' },
  'nonsense',
]
const EXPLANATION = { reason: 'It guessed a path.', fix: 'List first.', mode: 'memory.hallucination', quotes }

test('two candidates are weighed, and only quotes that the cited event holds are kept', async () => {
  const model = answering(
    'Sure!\n```json\n{"step": 1}\n```',
    { faultInFirstHalf: false },
    { step: 6 },
    { step: 1 },
    EXPLANATION,
  )
  expect(await diagnoseDeeply(cart, diagnose(cart), model)).toMatchObject({
    mode: 'deep',
    rootCause: { detector: 'deep', stepIndex: 1, sourceIndex: 58, evidence: [{ seq: 59, text: 'cannot read' }] },
    deep: { candidates: { whole: 1, bisected: 6 }, droppedQuotes: 3, calls: 5, summarized: null },
  })
})

test.each([
  ['no JSON', ['I think step two.', 'Really, two.']],
  ['steps that do not exist', [{ step: 99 }, { step: -1 }]],
])('%s gives the deterministic report, with deepError', async (_name, replies) => {
  const heuristic = diagnose(cart)
  expect(await diagnoseDeeply(cart, heuristic, answering(...replies))).toEqual({
    ...heuristic,
    deepError: expect.stringContaining('twice'),
  })
})

test('a model that sees no fault is not made to find one', async () => {
  expect(await diagnoseDeeply(cart, diagnose(cart), answering({ step: null }))).toMatchObject({
    rootCause: null,
    deep: { calls: 1 },
  })
})

test('a long run is summarised to fit, says so, and stays within the estimate', async () => {
  const { sink, ...state } = readLog(longRecording(800), (header) => new Trajectory(header))
  const run = { format: 'dsh', trajectory: sink, ...state }
  const half = { faultInFirstHalf: true }
  const model = answering('?', { step: 1 }, half, half, { step: 9 }, { step: 1 }, EXPLANATION)
  const { deep } = await diagnoseDeeply(run, diagnose(run), model, { contextTokens: 4000 })
  const sizes = model.requests.map(({ system, prompt }) => (system.length + prompt.length) / 3)

  expect(deep).toMatchObject({ summarized: expect.stringContaining('spans'), calls: 7 })
  expect(model.requests[0].prompt).toContain(',799]')
  expect(Math.max(...sizes)).toBeLessThanOrEqual(4000)
  expect(estimateDeep(run, diagnose(run), 4000)).toMatchObject({ calls: 7, inputTokens: 28_000, cost: null })
})

test('cancelling stops the calls, and gives the deterministic report', async () => {
  const controller = new AbortController()
  const model = answering({ step: 1 })
  const options = { signal: controller.signal, onCall: () => controller.abort() }
  expect(await diagnoseDeeply(cart, diagnose(cart), model, options)).toMatchObject({ deepError: 'It was cancelled.' })
  expect(model.requests).toHaveLength(1)
})
