import { recording } from '@dsh-debugger/testkit'
import { readRun } from '@dsh-debugger/trajectory'
import { expect, test } from 'vitest'
import { exporters, redactRun } from '../src/index.ts'
import { changed } from './support.ts'

const KEY = `sk-${'Zq7'.repeat(12)}`

test('no format holds any part of a secret, where a preview would cut it or where it stands alone', async () => {
  const original = changed(await readRun(recording('fix-the-cart')), (event) => {
    if (event.message?.source === 'user') event.message.text = `${'x '.repeat(94)}${KEY} Zq7alone99`
    if (event.kind === 'tool-result') event.message.text = `${'x '.repeat(494)}${KEY} /home/Zq7ada/a`
    if (event.kind === 'tool-call') event.arguments = JSON.stringify({ password: 'Zq7alone99', note: `a\n${KEY}` })
    return event
  })
  const { run, redacted } = redactRun(original)
  expect(redacted).toEqual(expect.arrayContaining(['api-key', 'secret'].map((kind) => ({ kind, count: 1 }))))
  expect(run.trajectory.steps[0].calls[0].row.args).toEqual({
    password: '[REDACTED:secret]',
    note: 'a\n[REDACTED:api-key]',
  })
  for (const { format, render } of exporters) {
    expect(await render(run, { content: true }), format).not.toContain('Zq7')
    expect((await render(original, { content: true })).includes('Zq7'), format).toBe(format !== 'csv')
  }
})
