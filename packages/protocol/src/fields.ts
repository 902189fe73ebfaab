import * as v from 'valibot'

type Described<Value> = v.GenericSchema<Value, Value>

export function text(description: string): Described<string> {
  return v.pipe(v.string(), v.minLength(1), v.maxLength(4096), v.description(description))
}

export function integer(description: string, min: number, max?: number): Described<number> {
  const atLeast = v.pipe(v.number(), v.integer(), v.minValue(min), v.description(description))
  return max === undefined ? atLeast : v.pipe(atLeast, v.maxValue(max))
}

export function oneOf<const Options extends readonly string[]>(
  description: string,
  options: Options,
): Described<Options[number]> {
  return v.pipe(v.picklist(options), v.description(description))
}

/** On unless it is given as false. The command line has `--no-redact` for it. */
export function redact(description: string): v.OptionalSchema<Described<boolean>, true> {
  return v.optional(v.pipe(v.boolean(), v.description(description)), true)
}

export function flag(description: string): v.OptionalSchema<Described<boolean>, false> {
  return v.optional(v.pipe(v.boolean(), v.description(description)), false)
}
