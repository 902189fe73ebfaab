import { readFileSync } from 'node:fs'
import { decodeFrames, encodeFrames, recording } from '@dsh-debugger/testkit'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import type { RunEvent } from './events.ts'
import { readLog } from './read-log.ts'

const compressed = readFileSync(recording('fix-the-cart'))
const frames = decodeFrames(compressed)
const plain = frames.join('')

function read(bytes: Buffer | string) {
  const { sink: events, ...state } = readLog(Buffer.from(bytes), (): RunEvent[] => [])
  return { events, ...state }
}
const clean = read(compressed)

test('every frame of a real log is read, packed rows included', () => {
  expect(frames.length).toBeGreaterThan(10)
  expect(plain).toContain('"text-chunks"')
  expect(clean.warnings).toEqual([])
  expect(clean.asOfSeq).toBe(JSON.parse(plain.trim().split('\n').at(-1)!).seq)
  const ids = (kind: string) =>
    clean.events.flatMap((event) => (event.kind === kind ? (event.message ?? event).callId : []))
  expect(ids('tool-call')).toHaveLength(7)
  expect(ids('tool-result')).toEqual(ids('tool-call'))
})

test.each([
  ['plain text', plain],
  ['a BOM', `\ufeff${plain}`],
  ['CRLF', plain.replaceAll('\n', '\r\n')],
  ['blank lines', `\n${plain.replaceAll('\n', '\n \n')}`],
  ['no last newline', plain.trimEnd()],
  ['no seq', plain.replace(/"seq0?":\d+,/g, '')],
  ['one frame', encodeFrames([plain])],
  ['frames cut mid-line', encodeFrames(plain.match(/[^]{1,997}/g)!)],
])('a log with %s reads like the clean one', (_form, bytes) => {
  expect(read(bytes)).toEqual(clean)
})

test('a half-written last line is left out, and said to be', () => {
  expect(read(`${plain}{"type":"turn/st`)).toMatchObject({ events: clean.events, warnings: [{ kind: 'torn-tail' }] })
})

test('a log cut anywhere after its header gives a prefix of its events', () => {
  const boundaries = new Set(frames.map((_frame, at) => encodeFrames(frames.slice(0, at + 1)).length))
  fc.assert(
    fc.property(fc.integer({ min: Math.min(...boundaries), max: compressed.length }), (length) => {
      const { events, warnings } = read(compressed.subarray(0, length))
      expect(events).toEqual(clean.events.slice(0, events.length))
      expect(warnings.map(({ kind }) => kind)).toEqual(boundaries.has(length) ? [] : ['torn-tail'])
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('a frame with a wrong checksum is skipped, and the rest is read', () => {
  const damaged = Buffer.from(compressed)
  damaged[encodeFrames(frames.slice(0, 5)).length - 1]! ^= 1
  const { events, warnings } = read(damaged)
  expect(warnings.map(({ kind }) => kind)).toEqual(['damaged-frame', 'seq-gap'])
  expect(events.at(-1)).toEqual(clean.events.at(-1))
})

test('a malformed record is skipped and counted', () => {
  const { events, warnings } = read(`${plain}null\nnot json\n`)
  expect(events).toEqual(clean.events)
  expect(warnings).toMatchObject([{ kind: 'bad-record', count: 2 }])
})

test.each([
  ['', 'run-empty'],
  ['\ufeff\n\n', 'run-empty'],
  ['name,price\n', 'run-unknown-format'],
  ['{"type":"session","version":3,"id":"pi","timestamp":"2026-01-01"}\n', 'run-unknown-format'],
  [compressed.subarray(0, 20), 'run-unreadable'],
])('%j is refused as %s', (bytes, code) => {
  expect(() => read(bytes)).toThrow(expect.objectContaining({ code }))
})

test('a line past the limit is refused', () => {
  expect(() => read(encodeFrames([frames[0]!, 'x'.repeat(129 << 20)]))).toThrow('limit of 128 MiB')
})
