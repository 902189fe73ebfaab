import { expect, test } from 'vitest'
import { sessionOf } from './gate.ts'

test('a call from outside a session is refused, and says so', () => {
  expect(sessionOf({ caller: { kind: 'agent', sessionId: 'one' } })).toBe('one')
  expect(() => sessionOf({ caller: { kind: 'agent' } })).toThrow('only inside a session')
})
