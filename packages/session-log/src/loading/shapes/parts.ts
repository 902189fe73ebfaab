import * as v from 'valibot'
import { isCount, isRecord, words } from '../json.ts'

export type Shape = v.GenericSchema
/** Of an event's data, by its type. */
export type Shapes = ReadonlyMap<string, Shape>

// One step each, where a pipe would take two: these run for every member of a long log.
export const text = v.string()
export const name = v.custom<string>((value) => typeof value === 'string' && value !== '')
export const count = v.custom<number>(isCount)
export const positive = v.custom<number>((value) => isCount(value) && value > 0)
export const anyRecord = v.custom<object>(isRecord)
export const anything = v.unknown()
export const something = v.custom((value) => value !== null)

export const exactly = v.strictObject
export const maybe = v.exactOptional
export const oneOf = (options: string): v.PicklistSchema<string[], undefined> => v.picklist(words(options))
export const absent = maybe(v.never())
export const yes = v.literal(true)

/** A record whose shape depends on the value of one member. `otherwise` is for the values that are not listed. */
export function by(
  key: string,
  cases: Record<string, v.ObjectEntries | Shape>,
  otherwise: Shape = v.object({ [key]: v.picklist([]) }),
): Shape {
  const isShape = (entries: v.ObjectEntries | Shape): entries is Shape => entries.kind === 'schema'
  const shapes = new Map<unknown, Shape>()
  for (const [values, entries] of Object.entries(cases)) {
    const shape = isShape(entries) ? entries : exactly({ [key]: anything, ...entries })
    for (const value of words(values)) shapes.set(value, shape)
  }
  return v.lazy((input) => (isRecord(input) ? (shapes.get(input[key]) ?? otherwise) : anyRecord))
}

export function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>()
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Value)
}
