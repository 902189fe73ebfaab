import { SessionList } from '@dsh-debugger/protocol/sessions'
import { callTool } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import * as v from 'valibot'
import { expect } from 'vitest'
import { json } from '../support.ts'

test('a run that was just recorded is found, in the host and from the command line', async ({
  stack,
  cartRun,
  mcp,
}) => {
  const query = `${cartRun.sessionId} FS_NOT_FOUND`
  for (const answer of [
    await callTool(mcp, 'session_list', { query }),
    json(await stack.home.cli(['sessions', query])),
  ])
    expect(v.parse(SessionList, answer).sessions[0]).toMatchObject({
      path: cartRun.file,
      title: expect.stringContaining('cart total'),
      stepCount: 8,
    })
})
