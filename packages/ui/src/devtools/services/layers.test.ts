import { expect, test } from 'vitest'
import { layersOf } from './layers.ts'

/** Each service has one provider, which needs the services listed. */
function servicesOf(needs: Record<string, string[]>) {
  const names = Object.keys(needs)
  return names.map((name, uid) => ({
    name,
    providers: [{ uid }],
    consumers: names.flatMap((other, uid) => (needs[other].includes(name) ? { uid } : [])),
  }))
}

test('a service comes after all that it needs, without implied edges or loners', () => {
  expect(layersOf(servicesOf({ agent: ['tools', 'llm'], tools: ['llm'], llm: [], alone: [] }))).toEqual({
    layers: [['llm'], ['tools'], ['agent']],
    edges: [
      ['llm', 'tools'],
      ['tools', 'agent'],
    ],
  })
})

test('a cycle is cut', () => {
  expect(layersOf(servicesOf({ a: ['b'], b: ['a'] })).layers).toEqual([['b'], ['a']])
})
