import { existsSync, globSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { CacheReport, RunPerf, RunRows, StepReport } from '@dsh-debugger/protocol/sessions'
import { readLog } from '@dsh-debugger/session-log'
import { decodeFrames, encodeFrames, recording, REPO_ROOT } from '@dsh-debugger/testkit'
import * as fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { cacheOf, diffOf, perfOf, readRun, rowsOf, stepOf, Trajectory } from '../src/index.ts'
import { LiveRuns } from '../src/reading/live-runs.ts'
import { expand, inFormat } from './rewrite.ts'

const RECORDINGS = ['fix-the-cart', 'provider-refuses', 'fork', 'outgrows-the-context'].map((name) =>
  decodeFrames(readFileSync(recording(name)))
    .join('')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
)
const SEEDED = { seed: 4, numRuns: 40 }

const linesOf = (records) => records.map((record) => `${JSON.stringify(record)}\n`)
function read(records, compress = false) {
  const bytes = compress ? encodeFrames(linesOf(records)) : Buffer.from(linesOf(records).join(''))
  const { sink, ...state } = readLog(bytes, (header) => new Trajectory(header))
  return { format: 'dsh', trajectory: sink, ...state }
}
const answers = (run) => [rowsOf(run), perfOf(run), cacheOf(run), run.trajectory.steps.map((_, n) => stepOf(run, n))]
const withoutSeqs = (value) =>
  JSON.parse(JSON.stringify(value, (key, member) => (/seqs?$/i.test(key) || key === 'subject' ? undefined : member)))

/** A recording up to any record, as while it is being written. */
const prefix = fc
  .tuple(fc.constantFrom(...RECORDINGS), fc.double({ min: 0.1, max: 1, noNaN: true }))
  .map(([records, share]) => records.slice(0, Math.ceil(records.length * share)))

test('folding live events, in any slices and with questions between, equals reading the file', async () => {
  const property = fc.asyncProperty(prefix, fc.integer({ min: 1, max: 30 }), async (records, sliceLength) => {
    const [header, ...events] = expand(records)
    let available = 0
    const live = new LiveRuns(async ({ from }) => {
      const slice = events.slice(from, Math.min(from + 7, available))
      return { incarnation: 1, header, from, events: slice, isLast: slice.length < 7 }
    })
    let run
    do {
      available += sliceLength
      ;[run] = await Promise.all([live.catchUp('any'), live.catchUp('any')])
      perfOf(run)
    } while (available < events.length)
    expect(answers(run)).toEqual(answers(read(records, true)))
  })
  await fc.assert(property, SEEDED)
})

test('one run, in each format, has the same rows, totals, breaks and requests', () => {
  const wholeTurns = prefix.map((records) =>
    records.slice(0, Math.max(records.findLastIndex(({ type }) => type === 'turn/end') + 1, 1)),
  )
  const property = fc.property(
    fc.oneof(fc.constantFrom(...RECORDINGS), wholeTurns),
    fc.boolean(),
    (records, compress) => {
      // A fork's log is never without the marker that ends what it inherited.
      fc.pre(!records[0].seedLength || records.some(({ type }) => type === 'session/end-seed'))
      const original = read(records)
      for (const version of [1, 2, 3, 4]) {
        const run = read(inFormat(version, records), compress)
        expect(withoutSeqs(answers(run))).toEqual(withoutSeqs(answers(original)))
        expect(diffOf(original, run)).toMatchObject({ stepsChanged: [], setup: [] })
      }
    },
  )
  fc.assert(property, { ...SEEDED, numRuns: 20 })
})

test('a log with no seq reads like one with it', () => {
  const records = RECORDINGS[3]!
  const bare = records.map(({ seq: _seq, seq0: _seq0, ...record }) => record)
  expect(answers(read(bare))).toEqual(answers(read(records)))
})

test('a later format and an unknown event are read as far as they go, and named', () => {
  const records = inFormat(4, RECORDINGS[0])
  const later = [{ ...records[0], version: 9 }, ...records.slice(1), { type: 'acme/note', data: {} }]
  const { warnings, tokens } = perfOf(read(later))
  expect(tokens).toEqual(perfOf(read(records)).tokens)
  expect(warnings).toMatchObject([
    { kind: 'newer-format' },
    { kind: 'unknown-event', message: expect.stringContaining('acme/note') },
  ])
})

const SAMPLES = resolve(REPO_ROOT, process.env.DSH_DEBUGGER_SAMPLES ?? '../shared/data', 'dsh-sessions')

describe.skipIf(!existsSync(SAMPLES))("upstream's logs", () => {
  const sample = (name: string) => readRun(join(SAMPLES, `${name}.jsonl`))

  test.each(globSync('v*/*.jsonl', { cwd: SAMPLES }))('%s is read whole', async (name) => {
    const text = readFileSync(join(SAMPLES, name), 'utf8')
    const count = (type: string) => text.split('\n').filter((line) => line.includes(`"type":"${type}"`)).length
    const run = await readRun(join(SAMPLES, name))
    const { rows, stepCount, warnings } = v.parse(RunRows, rowsOf(run))
    expect(warnings.filter(({ kind }) => kind !== 'subagent-left-out')).toEqual([])
    expect(stepCount).toBe(count('step/start'))
    expect(rows.filter((row) => row.kind === 'tool' && row.result)).toHaveLength(
      count('tool/result') + count('tool/code-dispatch'),
    )
    v.parse(RunPerf, perfOf(run))
    v.parse(CacheReport, cacheOf(run))
    for (let step = 0; step < stepCount; step++) v.parse(StepReport, stepOf(run, step))
  })

  test.each(['v0', 'v2', 'v3', 'v4'])('%s compaction replaces history, and is expected', async (version) => {
    const run = await sample(`${version}/compaction-recovery`)
    expect(cacheOf(run).breaks).toMatchObject([{ cause: 'compaction', expected: true }])
  })

  test('a numbered child is found beside its parent, without what it inherited', async () => {
    const { subagents } = perfOf(await sample('v0/subagent-fork-in-process'))
    const child = perfOf(await sample('v0/subagent-fork-in-process.1'))
    expect(child.turns.inheritedSteps).toBeGreaterThan(0)
    expect(subagents).toMatchObject({ count: 1, totalInput: child.tokens.totalInput })
  })

  test('a prompt that changes in the history keeps the prefix', async () => {
    expect(cacheOf(await sample('v4/system-sections-in-history')).breaks).toEqual([])
  })
})
