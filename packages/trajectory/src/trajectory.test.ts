import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decodeFrames, recording } from '@dsh-debugger/testkit'
import { test } from '@dsh-debugger/testkit/fixtures'
import { expect } from 'vitest'
import { perfOf, readRun, rowsOf } from './index.ts'

const cart = await readRun(recording('fix-the-cart'))

test('each call is paired with its own result', () => {
  const calls = rowsOf(cart).rows.filter((row) => row.kind === 'tool')
  expect(
    calls.map(({ stepIndex, name, status, result }) => [stepIndex, name, status, result?.code ?? result?.exitCode]),
  ).toEqual([
    [0, 'bash', 'ok', 1],
    [1, 'read', 'error', 'FS_NOT_FOUND'],
    [2, 'read', 'ok', undefined],
    [2, 'read', 'ok', undefined],
    [3, 'edit', 'ok', undefined],
    [4, 'bash', 'ok', undefined],
    [6, 'bash', 'ok', undefined],
  ])
  expect(calls[2]).toMatchObject({
    args: { file_path: 'src/cart.mjs' },
    result: { contentPreview: expect.stringContaining('reduce') },
  })
  expect(calls[3]!.result!.contentPreview).toContain('exitCode')
})

test('a refused request fails its step and its turn, and its tokens are unknown', async () => {
  const run = await readRun(recording('provider-refuses'))
  const { rows } = rowsOf(run)
  expect(rows[0]).toMatchObject({ kind: 'turn', reason: 'error', errorCode: 'QUOTA' })
  expect(rows.at(-1)).toMatchObject({
    kind: 'step',
    status: 'error',
    errorMessage: 'Insufficient balance',
    inputTokens: undefined,
  })
  expect(perfOf(run).failures).toMatchObject([{ category: { kind: 'turn', reason: 'error' }, count: 1 }])
})

test('a fork is not billed for what it inherited', async () => {
  const fork = await readRun(recording('fork'))
  const own = rowsOf(fork)
    .rows.filter((row) => row.kind === 'step')
    .filter((row) => !row.inherited)
  expect(own).toMatchObject([{ stepIndex: 8 }])
  expect(perfOf(fork).tokens.totalInput).toBe(own[0]!.inputTokens)
})

test('a run cut after a call shows it pending, and a run with no usage has unknown totals', async ({ home }) => {
  const lines = decodeFrames(readFileSync(recording('fix-the-cart')))
    .join('')
    .split('\n')
  const upTo = (type: string) =>
    lines.slice(0, lines.findIndex((line) => line.startsWith(`{"type":"${type}"`)) + 1).join('\n')
  home.writeWorkspace({ call: upTo('tool/call'), step: upTo('step/start') })

  expect(perfOf(await readRun(join(home.workspace, 'call'))).tools).toEqual({
    bash: {
      calls: 1,
      ok: 0,
      failed: 0,
      pending: 1,
      successRate: null,
      nonZeroExits: 0,
      ms: { avg: null, p50: null, p90: null, p95: null },
    },
  })
  expect(perfOf(await readRun(join(home.workspace, 'step'))).tokens).toMatchObject({
    totalInput: null,
    cacheRead: null,
    totalOutput: null,
  })
})
