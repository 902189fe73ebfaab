import { PageFault } from '@dsh-debugger/protocol/runtime'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { thrownInPage } from './thrown.ts'

const SCRIPT = '/plugins/??@a/b/client.js,c/client.js&rev=1'

test.for([`Error: no\n    at draw (http://127.0.0.1:1${SCRIPT}:7:9)`, `draw@http://127.0.0.1:1${SCRIPT}:7:9\n`])(
  'reads the stack of each engine: %s',
  (stack) => {
    expect(thrownInPage({ message: 'no', stack }).frames).toEqual([
      { name: 'draw', script: SCRIPT, line: 7, column: 9 },
    ])
  },
)

test("a value with no stack has the event's place, without the page's token", () => {
  expect(thrownInPage('plain', 'http://127.0.0.1:1/?token=secret:3:4')).toEqual({
    error: { name: 'Error', message: 'plain' },
    frames: [{ script: '/', line: 3, column: 4 }],
  })
})

test('an error of any size fits what the host takes', () => {
  const long = 'x'.repeat(20_000)
  const stack = `\n    at ${long} (http://h/plugins/${long}:1:1)`.repeat(50)
  expect(v.is(PageFault, { stage: 'uncaught', ...thrownInPage({ name: long, message: long, stack }) })).toBe(true)
})
