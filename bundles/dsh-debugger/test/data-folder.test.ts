import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FIX_THE_CART, recordSession } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'

test('with our data folder unwritable, then corrupt, DSH carries on and each feature says what it lacks', async ({
  startStack,
}) => {
  const stack = await startStack({ config: { autoCapture: true } })
  const data = join(stack.home.dir, 'dsh-debugger')
  // Root may write to a read-only folder, but not under a file.
  rmSync(data, { recursive: true, force: true })
  writeFileSync(data, '')
  const { sessionId } = await recordSession(stack.host, stack.model, FIX_THE_CART)
  const run = { run: sessionId }

  expect(await stack.call('session_perf', run)).toMatchObject({ turns: { steps: 8 } })
  expect(await stack.call('session_list')).toMatchObject({ sessions: [{ sessionId }] })
  await expect(stack.call('session_fork', { sessionId, stepIndex: 1 })).rejects.toThrow(data)
  await expect
    .poll(async () => (await stack.call('debugger_status')).features.find(({ name }) => name === 'capture'))
    .toMatchObject({ state: 'failed', detail: expect.stringContaining(data) })

  rmSync(data)
  for (const folder of ['reports', 'variants', 'attribution', 'crashes']) {
    mkdirSync(join(data, folder), { recursive: true })
    for (const extension of ['json', 'jsonl']) writeFileSync(join(data, folder, `${sessionId}.${extension}`), '\0{"ver')
  }
  writeFileSync(join(data, 'session-index.sqlite'), 'not a database')
  expect(await stack.call('session_list')).toMatchObject({ sessions: [{ sessionId }] })
  for (const name of ['session_diagnose', 'session_cache'])
    expect(await stack.call(name, run)).toMatchObject({ sessionId })
  expect(await stack.call('cordis_findings')).toMatchObject({ findings: [] })
  await recordSession(stack.host, stack.model, FIX_THE_CART)
  expect(stack.host.running).toBe(true)
})
