import type { ConfigProblem } from '@dsh-debugger/protocol/status'
import * as v from 'valibot'

export interface LenientResult<Config> {
  config: Config
  problems: ConfigProblem[]
}

type Mapping = Record<string, unknown>
type Section<Entries extends v.ObjectEntries> = v.GenericSchema<
  unknown,
  v.InferOutput<v.ObjectSchema<Entries, undefined>>
>

const isMapping = (value: unknown): value is Mapping =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** A mapping that may be left out or left empty, and that takes no key but its own. */
export function section<Entries extends v.ObjectEntries>(entries: Entries): Section<Entries> {
  const unknownKey = v.never(`one of the keys ${Object.keys(entries).join(', ')}`)
  const mapping = v.pipe(v.custom<Mapping>(isMapping, 'a mapping'), v.objectWithRest(entries, unknownKey))
  return v.nullish(mapping, {}) as Section<Entries>
}

function without(value: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined || !isMapping(value)) return undefined
  const { [key]: inner, ...others } = value
  return rest.length ? { ...others, [key]: without(inner, rest) } : others
}

/** Only the kind of value is named: the value itself may be a token in the wrong place. */
function describe({ type, input, message }: v.BaseIssue<unknown>): string {
  if (type === 'never') return `unknown key; expected ${message}.`
  const kind =
    input === null || input === undefined
      ? 'nothing'
      : Array.isArray(input)
        ? 'a list'
        : isMapping(input)
          ? 'a mapping'
          : `a ${typeof input}`
  return message.startsWith(kind) || message.startsWith(kind.replace('a ', 'a whole '))
    ? `expected ${message}.`
    : `expected ${message}, found ${kind}.`
}

/** Reports every wrong value and uses the default in its place, since a config error thrown at DSH ends its boot. */
export function readLeniently<Config>(schema: v.GenericSchema<unknown, Config>, raw: unknown): LenientResult<Config> {
  const result = v.safeParse(schema, raw, { abortPipeEarly: true })
  if (result.success) return { config: result.output, problems: [] }
  const wrong = result.issues.map((issue) => ({ issue, path: issue.path?.map(({ key }) => String(key)) ?? [] }))
  return {
    config: v.parse(
      schema,
      wrong.reduce((value, { path }) => without(value, path), raw),
    ),
    problems: wrong.map(({ issue, path }) => ({ key: path.join('.') || 'config', message: describe(issue) })),
  }
}
