import { expect, test } from 'vitest'
import { nearestAdapter } from './detect.ts'

const method = () => {}

test.each([
  ['a later host that has dropped a method', { header: { isSeeded: false }, toolHistory: method }, '0.2'],
  ['a host between two lines', { header: {}, snapshotEvents: method }, '0.1.5'],
  ['a host with nothing that we know', {}, '0.2'],
  ['a host that makes no session', undefined, '0.2'],
])('%s gets the nearest adapter, which does not claim to fit', (_name, sample, line) => {
  expect(nearestAdapter(sample)).toMatchObject({ adapter: { line }, fits: false })
})
