import { existsSync, globSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { recording, REPO_ROOT } from '@dsh-debugger/testkit'
import { diffOf, perfOf, readRun, stepOf } from '@dsh-debugger/trajectory'
import { describe, expect, test } from 'vitest'
import { exporters, readRuns, redactRun } from '../src/index.ts'
import { readOne } from './files.ts'
import { render } from './support.ts'

const SAMPLES = resolve(REPO_ROOT, process.env.DSH_DEBUGGER_SAMPLES ?? '../shared/data')
const runsIn = (path) => Array.fromAsync(readRuns(join(SAMPLES, path)))

/** OTLP leaves out what a fork inherited. */
function totalsOf(run) {
  const { tokens, subagents } = perfOf(run)
  const own = run.trajectory.rows.filter(({ inherited }) => !inherited)
  const calls = own.filter(({ kind }) => kind === 'tool').map((row) => [row.name, row.status, row.result?.exitCode])
  const steps = own.filter(({ kind }) => kind === 'step').map((row) => [row.inputTokens, row.retries, row.modelMs])
  return { tokens: [tokens.totalInput, tokens.cacheRead, tokens.totalOutput], subagents, calls: calls.sort(), steps }
}

async function expectToReadBack(run, name) {
  for (const [format, content] of [['otlp', false], ['otlp', true], ['agentdebugx']]) {
    expect
      .soft(totalsOf(await readOne(await render(run, format, { content }))), `${name} as ${format}`)
      .toEqual(totalsOf(run))
  }
}

test.each(['fix-the-cart', 'fork', 'provider-refuses'])('%s reads back to the same totals', async (name) => {
  const run = await readRun(recording(name))
  expect(totalsOf(run).tokens[0]).toBeGreaterThan(0)
  await expectToReadBack(run, name)
})

describe.skipIf(!existsSync(SAMPLES))('public samples', () => {
  test.each([
    ['claude-code/pomodoro.jsonl', { turns: { steps: 40 }, tokens: { totalInput: 1_351_174, totalOutput: 12_700 } }],
    ['codex/pomodoro.jsonl', { turns: { count: 3, steps: 21 }, tokens: { totalInput: 215_755 } }],
    ['otlp-genai/adk-tempo-export.json', { turns: { steps: 2 }, tokens: { totalInput: 4648, totalOutput: 129 } }],
    ['otlp-genai/pydantic-ai-flat-spans.json', { tokens: { totalInput: 1251, totalOutput: 78 } }],
  ])('%s has its known totals', async (path, totals) => {
    expect(perfOf((await runsIn(`other-traces/${path}`))[0])).toMatchObject({ ...totals, warnings: [] })
  })

  test('every run can be stepped, compared, masked, exported and read back', async () => {
    const paths = globSync(['other-traces/*/*.{json,jsonl}', 'dsh-sessions/**/*.{jsonl,zstd}'], { cwd: SAMPLES })
    for (const path of paths) {
      for (const run of (await runsIn(path)).filter(({ trajectory }) => trajectory.steps.length)) {
        expect(stepOf(run, run.trajectory.steps.length - 1).nextCursor).toBeNull()
        expect(diffOf(run, run).firstDivergence).toBeNull()
        const masked = redactRun(run).run
        expect(totalsOf(masked)).toEqual(totalsOf(run))
        for (const exporter of exporters) expect(await exporter.render(masked)).not.toBe('')
        await expectToReadBack(run, path)
      }
    }
  })
})
