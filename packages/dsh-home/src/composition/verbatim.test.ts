import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeVerbatim, encodeVerbatim } from './verbatim.ts'

test('any bytes come back as they were, and UTF-8 reads as itself', () => {
  const piece = fc.oneof(fc.uint8Array(), fc.string({ unit: 'binary' }), fc.constant('\u{10FFD6}\uFFFD\uFEFF'))
  const bytes = fc.array(piece).map((pieces) => Buffer.concat(pieces.map((one) => Buffer.from(one))))
  fc.assert(
    fc.property(bytes, (given) => encodeVerbatim(decodeVerbatim(given)).equals(given)),
    { seed: 1, numRuns: 500 },
  )
  expect(decodeVerbatim(Buffer.from('\uFEFFé 我的 😀'))).toBe('\uFEFFé 我的 😀')
})
