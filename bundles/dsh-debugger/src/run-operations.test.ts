import { expect, test } from 'vitest'
import { analyses } from './analyses.ts'
import { runOperations } from './run-operations.ts'

test('the operations offered for runs are those that have an analysis', () => {
  expect(new Set(runOperations)).toEqual(new Set(analyses.map(({ operation }) => operation)))
})
