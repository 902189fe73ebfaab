import { recording } from '@dsh-debugger/testkit'
import { readRun } from '@dsh-debugger/trajectory'
import { expect, test, vi } from 'vitest'
import { diagnoseMany } from './folder.ts'

test('a cancelled diagnosis stops in the middle of a file of many runs', async () => {
  const cancel = new AbortController()
  const run = await readRun(recording('provider-refuses'))
  const open = vi.fn(async () => {
    cancel.abort(new Error('Cancelled'))
    return run
  })
  const context = { signal: cancel.signal, progress() {}, countRuns: async () => 50, open }
  await expect(diagnoseMany(['many.jsonl'], context, 10)).rejects.toThrow('Cancelled')
  expect(open).toHaveBeenCalledOnce()
})
