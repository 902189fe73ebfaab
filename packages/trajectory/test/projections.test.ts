import { readFileSync } from 'node:fs'
import { decodeFrames, recording } from '@dsh-debugger/testkit'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { perfOf, readRun } from '../src/index.ts'
import { perfProjection } from '../src/projections/perf.ts'
import { rowsProjection } from '../src/projections/rows.ts'
import { expand } from './rewrite.ts'

const plain = (value) => JSON.parse(JSON.stringify(value))
const outline = ({ args: _args, argsTruncated: _cut, result, ...row }) => ({ ...row, exitCode: result?.exitCode })

const RECORDINGS = ['fix-the-cart', 'outgrows-the-context', 'provider-refuses'].flatMap((name) =>
  [0, 4].map((format) => [name, format]),
)

test.for(RECORDINGS)(
  'the projections of %s in format %i agree with the whole run, wherever their state was stored',
  async ([name, format]) => {
    const lines = decodeFrames(readFileSync(recording(name, format)))
      .join('')
      .trim()
      .split('\n')
    const events = expand(lines.slice(1).map((line) => JSON.parse(line)))
    const run = await readRun(recording(name, format))
    const cutsOf = fc.uniqueArray(fc.nat(events.length), { maxLength: 40 })
    const property = fc.property(cutsOf, (cuts) => {
      const ends = [...cuts.toSorted((a, b) => a - b), events.length]
      const [latest, totals] = [rowsProjection, perfProjection].map(({ init, batch, view }) =>
        view(ends.reduce((state, end, at) => plain(batch.apply(state, events.slice(ends[at - 1], end))), init())),
      )
      expect(plain(latest.rows.map(outline))).toEqual(plain(run.trajectory.rows.slice(-20).map(outline)))
      expect(perfOf(run)).toMatchObject(totals)
    })
    fc.assert(property, { seed: 1, numRuns: 25 })
  },
)
