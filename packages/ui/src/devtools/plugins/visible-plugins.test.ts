import { expect, test } from 'vitest'
import { visiblePlugins } from './visible-plugins.ts'

const row = (uid: number, parentUid: number, label: string, state = 'active') => ({
  uid,
  parentUid,
  label,
  state,
  waitingFor: [],
})
const plugins = [row(1, 0, 'app'), row(2, 1, 'group'), row(3, 2, 'leaf', 'failed'), row(4, 0, 'other')]
const shown = (filter: object) =>
  visiblePlugins(plugins, { query: '', onlyProblems: false, collapsed: new Set(), ...filter }).map(
    ({ label, context }) => (context ? `(${label})` : label),
  )

test('collapsing hides all descendants', () => {
  expect(shown({ collapsed: new Set([1]) })).toEqual(['app', 'other'])
})

test('a filter shows its matches under their ancestors, collapsed or not', () => {
  expect(shown({ query: 'LEAF', collapsed: new Set([1]) })).toEqual(['(app)', '(group)', 'leaf'])
  expect(shown({ state: 'failed' })).toEqual(['(app)', '(group)', 'leaf'])
  expect(shown({ state: 'pending' })).toEqual([])
  expect(shown({ onlyProblems: true })).toEqual(['(app)', '(group)', 'leaf'])
})
