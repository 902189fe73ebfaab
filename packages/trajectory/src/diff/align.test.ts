import { readLog } from '@dsh-debugger/session-log'
import { longRecording } from '@dsh-debugger/testkit'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { diffOf, diffValues, firstDifference, Trajectory } from '../index.ts'
import { align } from './align.ts'

const same = [(item: string) => item]

test('an alignment takes every item of both sides once, in order', () => {
  const list = fc.array(fc.constantFrom(...'abcdefghij'), { maxLength: 900, size: 'max' })
  const property = fc.property(list, list, (base, head) => {
    const pairs = align(base, head, same)
    expect(pairs.flatMap(([index]) => index ?? [])).toEqual([...base.keys()])
    expect(pairs.flatMap(([, index]) => index ?? [])).toEqual([...head.keys()])
  })
  fc.assert(property, { seed: 4, numRuns: 20 })
})

test('a thousand insertions, far past the exact search, are still only insertions', () => {
  const base = Array.from({ length: 10_000 }, (_, n) => `step ${n}`)
  const head = base.flatMap((item, n) => (n % 10 ? item : [`new ${n}`, item]))
  const differing = align(base, head, same).filter(([i, j]) => base[i!] !== head[j!])
  expect(differing).toHaveLength(1000)
  expect(differing.every(([i]) => i === null)).toBe(true)
})

test('one step put into a long run is one change, whichever way round', () => {
  const [base, head] = [{}, { extraStepAt: 202 }].map((options) => {
    const { sink, ...state } = readLog(longRecording(400, options), (header) => new Trajectory(header))
    return { trajectory: sink, ...state }
  })
  expect(diffOf(base!, head!)).toMatchObject({
    stepsChanged: [{ kind: 'added', baseIndex: null, headIndex: 202 }],
    toolsChanged: [{ step: 202, name: 'read', kind: 'added' }, { kind: 'added' }],
  })
  expect(diffOf(head!, base!).stepsChanged).toMatchObject([{ kind: 'removed', baseIndex: 202, headIndex: null }])
})

test('values differ by path, whatever the order of their keys', () => {
  expect(diffValues({ a: [1, { b: 2 }], constructor: 1, z: 0 }, { z: 0, a: [1, { b: 3 }, 4] })).toEqual([
    { path: 'a.1.b', before: 2, after: 3 },
    { path: 'a.2', after: 4 },
    { path: 'constructor', before: 1 },
  ])
})

test.each([
  ['a\nb 1\nc', 'a\nb 2\nc', 'b 1', 'b 2'],
  ['a', 'a\n\nb', null, 'b'],
  ['a\nb', 'a\nb c', 'b', 'b c'],
  ['x', '', 'x', null],
])('the first differing lines of %j and %j', (a, b, before, after) => {
  expect(firstDifference(a, b)).toEqual({ before, after })
})
