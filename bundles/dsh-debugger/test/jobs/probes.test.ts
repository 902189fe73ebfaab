import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createSession, MEDIAN_BUG, runTurn } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { stopAtEnd } from '../support.ts'

test("DSH's agent takes a Node bug to a clean tree, and the gates are the user's", async ({ startStack }) => {
  const { file, source, fix, report, plan, verdicts } = MEDIAN_BUG
  const stack = await startStack({ config: { probes: { enabled: true } } })
  const { home, host, model } = stack
  home.writeWorkspace({ [file]: source })
  const sessionId = await createSession(host)
  let turns = 0
  async function agent(...calls) {
    const replies = [...calls.map(([name, args = {}]) => ({ calls: [{ name, args }] })), { text: 'Done.' }]
    await runTurn(host, model, sessionId, { prompt: `Probe turn ${++turns}`, replies })
    return model
      .stepsOf(sessionId)
      .at(-1)
      .body.messages.findLast(({ role }) => role === 'tool').content
  }
  const answering = async (call, ...answer) =>
    (await Promise.all([agent(call), host.client.nextQuestion(sessionId).then((asked) => asked.answer(...answer))]))[0]
  const runProgram = ['bash', { command: `node ${file}`, description: 'Run it' }]

  expect(await agent(['skill', { name: 'probe-debugging' }])).toContain('probe_hypothesize')
  const outside = { ...plan, probes: [{ ...plan.probes[0], file: '../mcp-token', line: undefined }] }
  expect(
    await agent(['probe_describe', { ...report, workspace: home.root }], ['probe_hypothesize', outside]),
  ).toContain('outside')
  stopAtEnd(JSON.parse(await agent(['probe_hypothesize', plan], ['probe_authorize'])).collector.configFile)
  const permit = (line) => host.client.command(sessionId, line)
  await permit('/permission read-only')
  expect(await agent(['probe_instrument'])).toContain('read-only')
  await permit('/permission workspace-write')
  expect(await agent(['probe_instrument'], runProgram)).toMatch(/^2\b/)
  expect(await answering(['probe_reproduce', { answer: 'reproduced' }], [], 'later')).toContain(
    "needs the user's answer",
  )
  expect(await answering(['probe_reproduce'], ['Reproduced'])).toContain('"via":"dsh"')
  expect(JSON.parse(await agent(['probe_snapshot'])).events).toMatchObject([
    { data: { sorted: [100, 2, 9], middle: 1 } },
  ])
  await agent(['probe_classify', { verdicts }], ['probe_decide', { outcome: 'evidence_sufficient' }])

  const edit = ['edit', { file_path: file, old_string: fix[0], new_string: fix[1] }]
  expect(await agent(['read', { file_path: file }], edit, runProgram)).toMatch(/^9\b/)
  await answering(['probe_validate'], ['Fixed'])
  expect(JSON.parse(await agent(['probe_cleanup']))).toMatchObject({
    status: 'resolved',
    diff: expect.stringContaining(fix[1]),
  })
  expect(readFileSync(join(home.workspace, file), 'utf8')).toBe(source.replace(...fix))
})
