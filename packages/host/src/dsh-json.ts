import type { JsonSchema } from '@dsh-debugger/protocol'

/** DSH refuses a value that JSON would not carry unchanged, such as one with an undefined field. */
export function toDshJson(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null))
}

function describe({ description, minimum, maximum }: JsonSchema): string | undefined {
  const bounds = [minimum !== undefined && `at least ${minimum}`, maximum !== undefined && `at most ${maximum}`]
  return [description, ...bounds].filter(Boolean).join('; ') || undefined
}

function narrow(schema: JsonSchema): JsonSchema {
  const { type, properties, required, additionalProperties, items } = schema
  const annotations = { description: describe(schema), default: schema.default }
  if (typeof type !== 'string') return annotations
  return {
    type,
    ...annotations,
    enum: schema.enum,
    properties: properties && Object.fromEntries(Object.entries(properties).map(([key, of]) => [key, narrow(of)])),
    required: required?.length ? required : undefined,
    additionalProperties: additionalProperties === false ? false : undefined,
    items: items && narrow(items),
  }
}

/** DSH refuses any keyword outside a small subset. The registry still checks what is left out. */
export function toDshSchema(schema: JsonSchema): unknown {
  return toDshJson(narrow(schema))
}
