import { expect, test } from 'vitest'
import { linesTakenAway } from './promised.ts'

test('a line may gain words, and may not lose or change one', () => {
  const before = 'perf { steps: number, turns: number }\nconst readRun\n'
  expect(
    linesTakenAway(before, 'const readRun\nconst more\nperf { cost: number, steps: number, turns: number }'),
  ).toEqual([])
  expect(linesTakenAway(before, 'perf { stepCount: number, turns: number }\nconst readRuns')).toEqual(
    before.trim().split('\n'),
  )
})
