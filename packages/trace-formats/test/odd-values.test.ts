import { perfOf, rowsOf } from '@dsh-debugger/trajectory'
import { expect, test } from 'vitest'
import { lines, readOne } from './files.ts'

test('an object where a span has a number or a status counts as absent', async () => {
  const odd = { toString: 1 }
  const chat = { 'gen_ai.operation.name': 'chat', 'gen_ai.usage.output_tokens': '4' }
  const pairs = Object.entries(chat).map(([key, stringValue]) => ({ key, value: { stringValue } }))
  for (const span of [
    { attributes: chat, status: { code: odd } },
    { attributes: { ...chat, 'gen_ai.usage.input_tokens': odd } },
    { attributes: [...pairs, { key: 'gen_ai.usage.input_tokens', value: { intValue: odd } }] },
  ])
    expect(perfOf(await readOne([{ span_id: 'a', ...span }])).tokens).toMatchObject({ totalInput: 0, totalOutput: 4 })
})

test("Python's NaN and Infinity count as absent, and stay as they are in a text", async () => {
  const prompt = 'Why "NaN", \\ and Infinity?'
  const messages = JSON.stringify([
    { role: 'user', content: prompt },
    { role: 'assistant', content: 'Zero over zero.' },
  ])
  const run = await readOne(`{"reward": NaN,\n"range": [-Infinity, Infinity],\n"messages": ${messages}}`)
  expect(rowsOf(run)).toMatchObject({ warnings: [], rows: [{ prompt }, { kind: 'step' }] })
  expect(run.recordedOutcome).toBeUndefined()
})

test('a Claude Code message of an unknown type is named', async () => {
  const said = (type) => ({ type, sessionId: 's', uuid: type, message: { content: 'Hello' } })
  const { warnings } = await readOne(lines(['user', 'oracle', 'assistant'].map(said)))
  expect(warnings).toMatchObject([{ kind: 'unknown-event', count: 1 }])
})
