import { recording } from '@dsh-debugger/testkit'
import { expect, test } from 'vitest'
import { cacheOf, perfOf, readRun, rowsOf, stepOf, Trajectory } from '../index.ts'

const cart = await readRun(recording('fix-the-cart'))

test('cached input has a price of its own, and an unknown price gives an unknown total', () => {
  const prices = { inputPerMillion: 10, cachedInputPerMillion: 1, outputPerMillion: 100, currency: 'CNY' }
  const { tokens, cost } = perfOf(cart, { prices })
  const micro = (tokens.totalInput! - tokens.cacheRead!) * 10 + tokens.cacheRead! + tokens.totalOutput! * 100
  expect(cost).toMatchObject({ total: expect.closeTo(micro / 1e6, 9), currency: 'CNY' })
  expect(perfOf(cart, { prices: { inputPerMillion: 10 } }).cost).toMatchObject({
    input: expect.closeTo(tokens.totalInput! / 1e5, 9),
    total: null,
  })
  expect(perfOf(cart).cost).toBeNull()
})

test("the context's parts add up to the last request", () => {
  const { tokens, parts } = perfOf(cart).context!
  expect(parts.reduce((sum, part) => sum + part.tokens!, 0)).toBeCloseTo(tokens!, -1)
  expect(parts.map(({ kind, name }) => `${kind} ${name}`)).toEqual(
    expect.arrayContaining(['system null', 'tool-results read', 'injected @deepseek-ai/dsh-system-prompt']),
  )
})

test('filters narrow the rows, and a view says what it left out', () => {
  const seqs = (query) => rowsOf(cart, query).rows.map(({ seq }) => seq)
  expect(seqs({ status: 'error' })).toEqual([58])
  expect(seqs({ errorCode: 'FS_NOT_FOUND', toolName: 'read' })).toEqual([58])
  expect(seqs({ seqMin: 33, seqMax: 58, minDurationMs: 90 })).toEqual([33, 36])
  expect(stepOf(cart, 1, { messages: 2, maxChars: 5 })).toMatchObject({
    modelView: [{ role: 'assistant' }, { role: 'tool', content: 'expec', contentTruncated: true, isNew: true }],
    modelViewPage: { total: 4, truncated: true },
  })
})

test.each([
  [(tools) => tools.toReversed(), 'tools-reordered', 'write'],
  [(tools) => tools.slice(1), 'tools-changed', 'ask_user_question'],
  [(tools) => tools.with(1, { ...tools[1], description: 'Now 12:00' }), 'tools-changed', 'bash'],
])(
  'a change of tools is named, and its cost estimated where no cache figure is given: %#',
  (change, cause, subject) => {
    const header = cart.trajectory.steps[0]!.header!
    const trajectory = new Trajectory(cart.header)
    for (const tools of [header.tools, change(header.tools)]) {
      trajectory.push({ kind: 'step-start', seq: 0, turn: 1, step: 1 })
      trajectory.push({ kind: 'header', seq: 0, header: { ...header, tools } })
      trajectory.push({ kind: 'attempt', seq: 0, usage: { input: 900, output: 1 } })
    }
    expect(cacheOf({ ...cart, trajectory }).breaks).toMatchObject([
      { stepIndex: 1, part: 'tools', cause, subject, tokensRebilled: 900, estimated: true },
    ])
  },
)
