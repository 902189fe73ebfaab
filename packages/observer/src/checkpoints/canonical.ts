import { createHash } from 'node:crypto'

/** Made on first use, because it would add 9 ms to every boot. */
let collator: Intl.Collator | undefined

/** The order of `localeCompare`, fixed to one locale so that a digest does not depend on the machine. */
export const compareText = (a: string, b: string): number => (collator ??= new Intl.Collator('en')).compare(a, b)

const orders = new Map<string, string[]>()
const MAX_CACHED_ORDERS = 64

/** A checkpoint has thousands of objects but a handful of shapes, and collation is slow. */
function sortedKeys(value: object): string[] {
  const keys = Object.keys(value)
  const shape = JSON.stringify(keys)
  const sorted = orders.get(shape) ?? keys.sort(compareText)
  if (orders.size < MAX_CACHED_ORDERS) orders.set(shape, sorted)
  return sorted
}

/** Compact JSON with every object's keys sorted. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const members = sortedKeys(value).flatMap((key) => {
    const member: unknown = Reflect.get(value, key)
    return member === undefined ? [] : `${JSON.stringify(key)}:${canonicalJson(member)}`
  })
  return `{${members.join(',')}}`
}

export function digestOf(content: object): string {
  return createHash('sha256').update(canonicalJson(content)).digest('hex')
}
