import { globSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { recording, REPO_ROOT } from '@dsh-debugger/testkit'
import { perfOf, readAlone } from '@dsh-debugger/trajectory'
import { expect, test } from 'vitest'
import { reportOf } from '../report/report.ts'
import { billOf } from './bill.ts'
import { pricingOf } from './prices.ts'
import { spendOf } from './spend.ts'

const SAMPLES = resolve(REPO_ROOT, process.env.DSH_DEBUGGER_SAMPLES ?? '../shared/data', 'dsh-sessions')
const LOGS = globSync(
  [0, 3, 4]
    .map((format) => `${dirname(recording('fix-the-cart', format))}/*.zstd`)
    .concat(`${SAMPLES}/**/*.jsonl{,.zstd}`),
)
const prices = { inputPerMillion: 3, cachedInputPerMillion: 0.5, outputPerMillion: 7 }

test('in every log the rows add up to the tokens and the cost that were billed, and none is negative', async () => {
  const runs = (await Promise.allSettled(LOGS.map(readAlone))).flatMap((read) => read.value ?? [])
  expect(runs.length).toBeGreaterThan(8)
  for (const run of runs) {
    const { billed, packages } = spendOf([billOf(run, pricingOf(prices))], { prices })
    const { tokens, cost } = perfOf(run, { prices })
    expect(
      [billed.cachedTokens + billed.uncachedTokens, billed.cachedTokens, billed.outputTokens],
      run.header.id,
    ).toEqual([tokens.totalInput, tokens.cacheRead, tokens.totalOutput].map((figure) => figure ?? 0))
    expect(billed.cost).toBeCloseTo(cost.total ?? 0, 9)
    expect(packages.flatMap(({ lines }) => lines).filter((line) => line.tokens < 0)).toEqual([])
  }
})

test('a run with no notes and no price clears no plugin, and costs an unknown amount', async () => {
  const run = await readAlone(recording('fix-the-cart', 4))
  const report = reportOf({ spend: spendOf([billOf(run, () => ({}))]), added: { notes: 'dsh-notes' }, whyNot: {} })
  expect(report.summary).toBe('Too few of the tokens have a known owner to say what to turn off.')
  expect(report.spend.billed.cost).toBeNull()
  expect(report.plugins[0]).toMatchObject({ package: 'dsh-notes', tokens: null, cost: null, tools: { offered: null } })
  expect(report.plugins.at(-1).tokens).toBeGreaterThan(report.spend.billed.tokens / 2)
})

test('only the requests from a time on are counted', async () => {
  const run = await readAlone(recording('fix-the-cart', 4))
  const whole = billOf(run, pricingOf(prices))
  const last = spendOf([billOf(run, pricingOf(prices), whole.lastAt)])
  const { inputTokens, outputTokens } = run.trajectory.steps.at(-1).row
  expect([last.requests, last.billed.tokens]).toEqual([1, inputTokens + outputTokens])
})
