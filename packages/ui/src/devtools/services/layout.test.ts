import { expect, test } from 'vitest'
import { layOut } from './layout.ts'

/** Each service has one provider, which needs the services listed. */
function servicesOf(needs: Record<string, string[]>) {
  const names = Object.keys(needs)
  return names.map((name, uid) => ({
    name,
    providers: [{ uid }],
    consumers: names.flatMap((other, uid) => (needs[other].includes(name) ? { uid } : [])),
  }))
}

const drawn = (services) => layOut(services).map(({ name, depth, row }) => `${name} ${depth},${row}`)

test('a service hangs on the deepest that it needs, and the largest tree comes first', () => {
  const services = servicesOf({ alone: [], title: ['llm'], agent: ['llm', 'tools'], tools: ['llm'], llm: [] })
  expect(drawn(services)).toEqual(['llm 0,0', 'tools 1,0', 'agent 2,0', 'title 1,1', 'alone 0,2'])
})

test('a missing service comes before any tree', () => {
  const missing = { name: 'typo', providers: [], consumers: [{ uid: 9 }] }
  expect(drawn([...servicesOf({ a: [], b: ['a'] }), missing])[0]).toBe('typo 0,0')
})

test('a cycle is cut', () => {
  expect(drawn(servicesOf({ a: ['b'], b: ['a'] }))).toEqual(['b 0,0', 'a 1,0'])
})
