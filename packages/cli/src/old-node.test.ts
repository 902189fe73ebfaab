import { expect, test } from 'vitest'
import { blameOldNode } from './old-node.ts'

const crash = { code: 'command-failed', message: 'Map.groupBy is not a function' }

test.for(['20.20.2', '22.9.0', '22.18.0'])(
  'an unforeseen fault on Node %s names the Node that is needed',
  (version) => {
    expect(blameOldNode(crash, version)).toEqual({
      code: 'unavailable',
      message: `This needs Node 22.19 or later, and failed on ${version}: ${crash.message}`,
    })
  },
)

test('a supported Node, or an error with a known cause, is left alone', () => {
  for (const version of ['22.19.0', '24.1.0']) expect(blameOldNode(crash, version)).toBe(crash)
  const missing = { code: 'run-not-found', message: 'x does not exist' }
  expect(blameOldNode(missing, '20.20.2')).toBe(missing)
})
