import { FIX_THE_CART, recordSession } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { errorOf, json, testPlugin } from './support.ts'

const REASON = 'dsh-debugger does not know this DSH: it has no tools.execute'

test('what fails its shape check is off, and status, doctor, its commands and the browser say why', async ({
  startStack,
  openPage,
}) => {
  const stack = await startStack()
  const { sessionId } = await recordSession(stack.host, stack.model, FIX_THE_CART)
  await stack.host.stop()
  await stack.patch({ insert: [testPlugin('next-release')] })
  await stack.boot()

  const failed = async () => json(await stack.home.cli(['status'])).features.filter(({ state }) => state === 'failed')
  const expected = [
    { name: 'time-travel', detail: expect.stringContaining(REASON) },
    { name: 'attribution', detail: expect.stringContaining('does not know this DSH') },
  ]
  await expect.poll(failed).toMatchObject(expected)
  expect(errorOf(await stack.home.cli(['fork', sessionId, '1']))).toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining(REASON),
  })
  expect((await stack.home.cli(['doctor', '--profile', 'web'])).stdout).toContain(REASON)
  expect(json(await stack.home.cli(['show', sessionId])).stepCount).toBe(8)

  const dsh = await openPage(stack.host.pageUrl)
  await (await dsh.openDebugTab({ sessionId })).getByText(REASON).waitFor()
  await (await dsh.openDevtools()).getByText(REASON).waitFor()
})
