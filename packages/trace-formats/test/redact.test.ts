import { recording } from '@dsh-debugger/testkit'
import { readRun } from '@dsh-debugger/trajectory'
import { expect, test } from 'vitest'
import { exporters, redactRun } from '../src/index.ts'
import { Masker } from '../src/redact/masker.ts'
import { changed } from './support.ts'

const KEY = `sk-${'Zq7'.repeat(12)}`

test.each([
  [`key ${KEY}.`, 'key [REDACTED:api-key].'],
  [`"a\\n${KEY}"`, '"a\\n[REDACTED:api-key]"'],
  [`ghp_${'a1'.repeat(18)}`, '[REDACTED:token]'],
  ['eyJhbGciOiJI.eyJzdWIiOiIx.c2ln', '[REDACTED:token]'],
  ['Authorization: Bearer abc123def456', 'Authorization: Bearer [REDACTED:token]'],
  ['postgres://app:p@ss@db/x', 'postgres://app:[REDACTED:password]@db/x'],
  ['DB_PASSWORD=hunter22 next', 'DB_PASSWORD=[REDACTED:secret] next'],
  ['{"apiKey": "two words"}', '{"apiKey": "[REDACTED:secret]"}'],
  ['-----BEGIN RSA PRIVATE KEY-----\nMIIE', '[REDACTED:private-key]'],
  ['/home/ada/x /Users/李/y C:\\Users\\Ada King\\z /root/w', '~/x ~/y ~\\z ~/w'],
])('masks %s', (text, masked) => expect(new Masker().text(text)).toBe(masked))

test('leaves code and prose alone', () => {
  const text = 'task-runner-for-the-whole-repo, token: string, token = getToken(), Bearer authentication, src/home/page'
  expect(new Masker().text(text)).toBe(text)
})

// At this length a quadratic pattern would outlast the test's timeout.
test.each(['a', 'eyJ-', 'sk', 'token=', 'token="', '://a:', '-----BEGIN ', '/home/', ' ', 'C:\\'])(
  'gets through a megabyte of %s',
  (unit) => expect(new Masker().text(unit.repeat(1e6 / unit.length))).toBeTypeOf('string'),
)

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
