import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { AnswerLimit } from './limit.ts'

const sizeOf = (value) =>
  JSON.stringify({ content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: value }).length

/** Rebuilds a value as a client would, by following each `leftOut`. */
function readWhole(limit, answerId, path) {
  let whole
  for (let offset = 0; offset !== null;) {
    const page = limit.readMore({ answerId, path, offset })
    expect(sizeOf(page)).toBeLessThanOrEqual(20_000)
    let { value } = page
    if (page.leftOut) {
      const key = Array.isArray(value) ? offset : Object.keys(value)[0]
      const item = readWhole(limit, answerId, `${path}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`)
      value = Array.isArray(value) ? [item] : { [key]: item }
    }
    whole = whole === undefined ? value : (whole.concat?.(value) ?? { ...whole, ...value })
    offset = page.nextOffset
  }
  return whole
}

const text = fc
  .tuple(fc.constantFrom('a', '"', '\u0001', '😀', '中 '), fc.constantFrom(0, 10, 200, 3000, 15_000))
  .map(([unit, times]) => unit.repeat(times))
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    text,
    fc.integer(),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b/c', '~', 'rows'), tie('value'), { maxKeys: 4, noNullPrototype: true }),
  ),
}))

test('whatever its shape, an answer fits, and all of it can be read', () => {
  const wide = Object.fromEntries(Array.from({ length: 2000 }, (_, at) => [`tool${at}`, { calls: at }]))
  const property = fc.property(value, value, (first, second) => {
    const [limit, answer] = [new AnswerLimit(), { id: 'kept', first, second }]
    const fitted = limit.fit('any', answer)
    expect(sizeOf(fitted)).toBeLessThanOrEqual(20_000)
    expect(fitted.id).toBe('kept')
    expect(fitted.leftOut ? readWhole(limit, fitted.leftOut.answerId, '') : fitted).toEqual(answer)
    limit.close()
  })
  fc.assert(property, { seed: 17, numRuns: 60, examples: [[wide, Object.keys(wide)]] })
})

test('an answer that is no longer kept, and a wrong path, say what to do', () => {
  const limit = new AnswerLimit()
  const ids = Array.from({ length: 33 }, () => limit.fit('any', { text: 'a'.repeat(20_000) }).leftOut.answerId)
  expect(() => limit.readMore({ answerId: ids[0], path: '/text' })).toThrow('no longer kept')
  expect(() => limit.readMore({ answerId: ids[1], path: '/constructor' })).toThrow('nothing at this path')
  limit.close()
})
