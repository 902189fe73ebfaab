export interface KeyValue {
  key: string
  value: object
}

/** A figure that is a double by convention, even when it is whole. */
export class Double {
  readonly value: number

  constructor(value: number) {
    this.value = value
  }
}

/** Protobuf readers stop at 100 levels, and each level here takes three. */
const MAX_DEPTH = 24

function anyValue(value: unknown, depth: number): object {
  if (typeof value === 'string') return { stringValue: value }
  if (typeof value === 'boolean') return { boolValue: value }
  if (value instanceof Double) return { doubleValue: value.value }
  if (typeof value === 'number') return Number.isSafeInteger(value) ? { intValue: value } : { doubleValue: value }
  if (typeof value !== 'object' || value === null) return {}
  if (depth >= MAX_DEPTH) return { stringValue: JSON.stringify(value) }
  if (Array.isArray(value)) return { arrayValue: { values: value.map((item) => anyValue(item, depth + 1)) } }
  return { kvlistValue: { values: keyValues(value, depth + 1) } }
}

export function keyValues(fields: object, depth = 0): KeyValue[] {
  return Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : { key, value: anyValue(value, depth) },
  )
}
