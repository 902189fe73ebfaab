import type { JsonSchema, OperationDescriptor } from '@dsh-debugger/protocol'

/** One input of an operation, as the command line spells it. */
export interface Parameter {
  key: string
  schema: JsonSchema
  required: boolean
  /** `<run>` or `[query]` for an argument; `--limit <n>` for a flag. */
  usage: string
}

export interface CommandForm {
  /** `['probe', 'serve']` for a command in a group. */
  words: string[]
  positionals: Parameter[]
  flags: Parameter[]
}

function flagUsage(key: string, { type, default: fallback }: JsonSchema): string {
  const flag = `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`
  if (type === 'boolean') return key === 'redact' && fallback === true ? '--no-redact' : flag
  if (type === 'array') return `${flag} <values...>`
  return `${flag} <${type === 'integer' || type === 'number' ? 'n' : type === 'object' ? 'json' : 'value'}>`
}

export function commandFormOf({ command = '', inputSchema }: OperationDescriptor): CommandForm {
  const { properties = {}, required = [] } = inputSchema
  const parameter = (key: string, usage: string): Parameter => ({
    key,
    usage,
    schema: properties[key] ?? {},
    required: required.includes(key),
  })
  const parts = command.split(' ')
  const isArgument = (part: string): boolean => /^[<[]/.test(part)
  const positionals = parts.filter(isArgument).map((part) => parameter(part.replace(/[<>[\].]/g, ''), part))
  const flags = Object.entries(properties)
    .filter(([key]) => !positionals.some((positional) => positional.key === key))
    .map(([key, schema]) => parameter(key, flagUsage(key, schema)))
  return { words: parts.filter((part) => !isArgument(part)), positionals, flags }
}

/** The description, then the choices or the range, then the default. */
export function helpOf({ schema }: Parameter): string {
  const { description = '', enum: choices = schema.items?.enum, minimum, maximum } = schema
  const notes = [
    choices?.join(', '),
    minimum !== undefined && maximum !== undefined && `${minimum} to ${maximum}`,
    schema.default !== undefined && schema.default !== false && `default ${JSON.stringify(schema.default)}`,
  ].filter(Boolean)
  return notes.length ? `${description} (${notes.join('; ')})`.trim() : description
}

/** Text that does not convert is passed on as it is, so that the operation's own schema says what is wrong. */
export function convert(value: unknown, schema: JsonSchema): unknown {
  if (Array.isArray(value)) return value.map((item) => convert(item, schema.items ?? {}))
  if (typeof value !== 'string' || !['integer', 'number', 'object'].includes(String(schema.type))) return value
  try {
    return JSON.parse(value)
  } catch {
    return value
  }
}
