import { readFileSync } from 'node:fs'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { json } from '../support.ts'
import { billed } from '../wires.ts'

test('a fresh run is exported in every format, and those that can be read back have what was billed', async ({
  stack,
  cartRun,
  home,
}) => {
  async function exported(format: string, ...flags: string[]) {
    const { path, warnings } = json(
      await home.cli(['export', cartRun.file, '--format', format, '--output', format, ...flags]),
    )
    expect(warnings).toEqual([])
    return { path, text: readFileSync(path, 'utf8') }
  }
  const requests = stack.model.stepsOf(cartRun.sessionId)
  const tokens = { totalInput: billed(requests, 'prompt_tokens'), totalOutput: billed(requests, 'completion_tokens') }

  expect((await exported('csv')).text).toMatch(/^bash,3,3,0,/m)
  for (const format of ['markdown', 'html'])
    expect((await exported(format)).text).toContain('The sum ignores the quantity.')
  expect(JSON.parse((await exported('json')).text).perf.tokens).toMatchObject(tokens)
  const { traceEvents } = JSON.parse((await exported('perfetto')).text)
  expect(traceEvents.filter(({ name }) => name.startsWith('bash'))).toHaveLength(3)

  for (const { path } of [await exported('otlp', '--content'), await exported('agentdebugx')]) {
    expect(json(await home.cli(['perf', path]))).toMatchObject({ turns: { count: 2, steps: 8 }, tokens })
    expect(json(await home.cli(['step', path, '1'])).system).toBe(requests[1]!.body!.messages[0]!.content)
  }
})
