/** What a model that calls us over MCP has to read. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { callTool, longRecording } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect, onTestFinished } from 'vitest'

const MAX_CHARACTERS = 200_000
const REACH_OUT = ['session_confirm', 'session_diagnose', 'session_fork', 'tool_rerun']

test('every tool says whether it changes anything, and the instructions name real tools', async ({ mcp }) => {
  const { tools } = await mcp.listTools()
  for (const { name, annotations } of tools)
    expect(annotations, name).toEqual({ readOnlyHint: expect.any(Boolean), openWorldHint: REACH_OUT.includes(name) })
  const names = tools.map(({ name }) => name)
  expect(
    tools
      .filter(({ annotations }) => !annotations!.readOnlyHint)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(
    `breakpoint_remove breakpoint_set cordis_start_waterfall_experiment cordis_stop_waterfall_experiment session_confirm
    session_diagnose session_export session_fork session_repair session_replay session_resume tool_rerun`.split(/\s+/),
  )
  expect(names).toEqual(expect.arrayContaining(mcp.getInstructions()!.match(/\b[a-z]+_[a-z_]+/g)!))
})

test('a wrong name is answered with the way on', async ({ mcp }) => {
  await expect(callTool(mcp, 'cordis_finding')).rejects.toThrow('Did you mean cordis_findings?')
  await expect(callTool(mcp, 'session_cache', { run: 'expensive' })).rejects.toThrow('session_list')
})

test('on a run of 4,000 steps, no reading tool answers at length unless asked to', async ({ stack, mcp, cartRun }) => {
  const folder = join(dirname(dirname(cartRun.file)), 'huge')
  mkdirSync(folder)
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'session.jsonl.zstd'), longRecording(4000, { id: 'huge' }))
  const run = 'huge'
  const given = { run, file: folder, base: run, head: cartRun.sessionId, stepIndex: 3999, format: 'json' }

  const answers = {}
  for (const { name, _meta, inputSchema } of (await mcp.listTools()).tools) {
    if (!name.startsWith('session_') || _meta!['dsh-debugger'].authority !== 'content') continue
    const keys = name === 'session_check' ? ['run'] : inputSchema.required!
    answers[name] = await callTool(mcp, name, Object.fromEntries(keys.map((key) => [key, given[key]])))
    expect.soft(JSON.stringify(answers[name]).length, name).toBeLessThan(MAX_CHARACTERS)
  }
  expect(answers).toMatchObject({
    session_show: { stepCount: 4000, page: { truncated: true } },
    session_step: { modelView: { length: 200 } },
    session_diff: { truncated: true },
    session_diagnose: { findings: { length: 50 } },
    session_export: { path: expect.stringContaining(stack.home.dir) },
  })
})
