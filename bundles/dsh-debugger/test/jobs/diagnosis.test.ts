import { readFileSync } from 'node:fs'
import { Confirmation, Diagnosis } from '@dsh-debugger/protocol/diagnosis'
import { bash, BILL_JUMPS, callTool, LOOPS, recordSession, recordWith, RELEASE } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import * as v from 'valibot'
import { expect } from 'vitest'
import { json } from '../support.ts'

test('a run that got past its errors has no root cause, and one with a costly plugin names it', async ({
  stack,
  cartRun,
}) => {
  expect(v.parse(Diagnosis, json(await stack.home.cli(['diagnose', cartRun.file]))).rootCause).toBeNull()
  const { file } = await recordWith(stack, 'step-counter', BILL_JUMPS)
  expect(json(await stack.home.cli(['diagnose', file])).rootCause).toMatchObject({
    detector: RELEASE.format < 3 ? 'broken-cache' : 'repeated-prompt',
    stepIndex: 1,
    plugin: 'step-counter',
  })
})

test('a rerun confirms a fix that works, and shows one that does not', async ({ stack, mcp }) => {
  const { sessionId: run, file } = await recordSession(stack.host, stack.model, LOOPS)
  const before = readFileSync(file)
  const { rootCause } = v.parse(Diagnosis, await callTool(mcp, 'session_diagnose', { run }))
  expect(rootCause).toMatchObject({ detector: 'repeated-failure', stepIndex: 1, wasted: { steps: 4 } })

  stack.model.script(rootCause!.instruction!, [
    { calls: [bash('tar -cf cart.tar src')] },
    { text: 'There is no deploy script, so I packed the cart by hand.' },
  ])
  expect(v.parse(Confirmation, json(await stack.home.cli(['confirm', run])))).toMatchObject({
    verdict: 'fixed',
    findings: [],
  })
  for (const calls of [[], [{ calls: [bash('ls')] }]]) {
    const instruction = `Give up after ${calls.length}.`
    stack.model.script(instruction, [...calls, { text: 'I cannot deploy.' }])
    expect(await callTool(mcp, 'session_confirm', { run, instruction })).toMatchObject({
      verdict: 'inconclusive',
      summary: expect.stringContaining('may have given up'),
    })
  }
  stack.model.script('Try harder.', LOOPS[0]!.replies.slice(1))
  expect(await callTool(mcp, 'session_confirm', { run, instruction: 'Try harder.' })).toMatchObject({
    verdict: 'came-back',
    note: expect.stringContaining('not rolled back'),
  })
  expect((await stack.home.cli(['confirm', run, '--instruction', 'Try harder.', '--exit-code'])).code).toBe(2)
  expect(readFileSync(file)).toEqual(before)
})
